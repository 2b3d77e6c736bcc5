/** What a command does beyond playing a tournament. */
@NullMarked
package dev.rodeo.runner.tools;

import org.jspecify.annotations.NullMarked;
