/** Builds a strategy tree by a named strategy, within the time that it is given. */
@NullMarked
package dev.rodeo.runner.solve;

import org.jspecify.annotations.NullMarked;
