/** Recorded matches, guess by guess. */
@NullMarked
package dev.rodeo.runner.replay;

import org.jspecify.annotations.NullMarked;
