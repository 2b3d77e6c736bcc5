/** Child processes: starting them, talking to them, confining them and leaving none behind. */
@NullMarked
package dev.rodeo.runner.process;

import org.jspecify.annotations.NullMarked;
