/** Starting, extending and playing a tournament: the steps in their order. */
@NullMarked
package dev.rodeo.runner.run;

import org.jspecify.annotations.NullMarked;
