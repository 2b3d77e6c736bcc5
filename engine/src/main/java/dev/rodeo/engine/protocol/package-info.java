/** The words of the line protocol that docs/protocol.md describes. Internal. */
@NullMarked
package dev.rodeo.engine.protocol;

import org.jspecify.annotations.NullMarked;
