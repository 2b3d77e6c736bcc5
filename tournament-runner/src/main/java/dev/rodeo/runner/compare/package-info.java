/** Tells real changes between two rankings from noise. */
@NullMarked
package dev.rodeo.runner.compare;

import org.jspecify.annotations.NullMarked;
