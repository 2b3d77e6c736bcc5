/** Plays a range of one pairing's matches and counts what came of them. Plain data in and out. */
@NullMarked
package dev.rodeo.runner.batch;

import org.jspecify.annotations.NullMarked;
