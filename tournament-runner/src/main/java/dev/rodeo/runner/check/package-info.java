/** Finds out whether a bot is fit to enter, and shows its author why not. */
@NullMarked
package dev.rodeo.runner.check;

import org.jspecify.annotations.NullMarked;
