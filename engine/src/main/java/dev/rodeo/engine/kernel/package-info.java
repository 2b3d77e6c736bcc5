/** Internal: fast scoring, partitioning and one-step search over packed codes. */
@NullMarked
package dev.rodeo.engine.kernel;

import org.jspecify.annotations.NullMarked;
