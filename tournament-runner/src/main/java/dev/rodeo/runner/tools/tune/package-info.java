/** Searches for the best values of a bot's parameters. */
@NullMarked
package dev.rodeo.runner.tools.tune;

import org.jspecify.annotations.NullMarked;
