/** The ways in which a command ends early, and the signal that spreads them between threads. */
@NullMarked
package dev.rodeo.runner.failure;

import org.jspecify.annotations.NullMarked;
