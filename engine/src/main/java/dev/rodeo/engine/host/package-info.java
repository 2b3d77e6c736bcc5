/** The main program of a child JVM: one Java bot behind the line protocol. Internal. */
@NullMarked
package dev.rodeo.engine.host;

import org.jspecify.annotations.NullMarked;
