/** Writes the files with which an author starts a bot. */
@NullMarked
package dev.rodeo.runner.scaffold;

import org.jspecify.annotations.NullMarked;
