/** Unpacks zips that nobody has vouched for. */
@NullMarked
package dev.rodeo.runner.archive;

import org.jspecify.annotations.NullMarked;
