/** A tournament's figures, derived from its record. */
@NullMarked
package dev.rodeo.runner.standings;

import org.jspecify.annotations.NullMarked;
