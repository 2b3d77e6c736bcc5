/** Standings as CSV files and as text for a terminal. */
@NullMarked
package dev.rodeo.runner.export;

import org.jspecify.annotations.NullMarked;
