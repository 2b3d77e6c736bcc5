/** Copies of entered files, and the bots' logs. */
@NullMarked
package dev.rodeo.runner.files;

import org.jspecify.annotations.NullMarked;
