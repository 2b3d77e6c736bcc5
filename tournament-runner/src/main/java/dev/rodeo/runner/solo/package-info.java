/** Measures how many guesses a bot needs on its own, against every secret or a sample. */
@NullMarked
package dev.rodeo.runner.solo;

import org.jspecify.annotations.NullMarked;
