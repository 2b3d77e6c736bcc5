/** Plays a bot from its author's unit tests. Start with {@link dev.rodeo.testkit.Arena}. */
@NullMarked
package dev.rodeo.testkit;

import org.jspecify.annotations.NullMarked;
