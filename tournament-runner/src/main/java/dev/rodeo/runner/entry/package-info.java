/** From what the user typed to labelled entries that are known to start. */
@NullMarked
package dev.rodeo.runner.entry;

import org.jspecify.annotations.NullMarked;
