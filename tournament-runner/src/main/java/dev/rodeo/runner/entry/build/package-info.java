/** Compiles Java sources into plugin JARs. */
@NullMarked
package dev.rodeo.runner.entry.build;

import org.jspecify.annotations.NullMarked;
