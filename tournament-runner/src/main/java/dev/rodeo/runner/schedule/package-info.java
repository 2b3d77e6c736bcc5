/** Decides which batches are still to play, who is disqualified, and keeps the threads busy. */
@NullMarked
package dev.rodeo.runner.schedule;

import org.jspecify.annotations.NullMarked;
