/** Times Rodeo's packaged command, each case beside its baseline in the same run. */
@NullMarked
package dev.rodeo.benchmarks;

import org.jspecify.annotations.NullMarked;
