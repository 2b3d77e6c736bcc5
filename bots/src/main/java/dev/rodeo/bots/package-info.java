/** The bundled bots. The shortest is {@link dev.rodeo.bots.RandomConsistent}. */
@NullMarked
package dev.rodeo.bots;

import org.jspecify.annotations.NullMarked;
