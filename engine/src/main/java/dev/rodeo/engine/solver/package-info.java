/**
 * Searches for strategy trees with the fewest guesses. docs/solver.md gives the method. Internal.
 */
@NullMarked
package dev.rodeo.engine.solver;

import org.jspecify.annotations.NullMarked;
