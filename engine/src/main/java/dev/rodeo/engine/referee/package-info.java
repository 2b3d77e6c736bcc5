/** The rules of a match as a pure state machine, and the driver that plays it. Internal. */
@NullMarked
package dev.rodeo.engine.referee;

import org.jspecify.annotations.NullMarked;
