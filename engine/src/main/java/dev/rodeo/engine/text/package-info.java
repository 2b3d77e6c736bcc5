/** Puts what was read into a message. Internal. */
@NullMarked
package dev.rodeo.engine.text;

import org.jspecify.annotations.NullMarked;
