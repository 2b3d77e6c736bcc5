/** A person at the terminal, in a seat of a match. */
@NullMarked
package dev.rodeo.runner.human;

import org.jspecify.annotations.NullMarked;
