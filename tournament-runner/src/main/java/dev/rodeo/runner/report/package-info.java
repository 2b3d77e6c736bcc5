/** A tournament's results as one self-contained web page. */
@NullMarked
package dev.rodeo.runner.report;

import org.jspecify.annotations.NullMarked;
