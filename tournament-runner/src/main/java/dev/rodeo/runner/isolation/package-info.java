/** Running copies of bots, in this process or in others, each on a clock. */
@NullMarked
package dev.rodeo.runner.isolation;

import org.jspecify.annotations.NullMarked;
