/** From Java sources, as students hand them in, to a plugin JAR. */
@NullMarked
package dev.rodeo.runner.compile;

import org.jspecify.annotations.NullMarked;
