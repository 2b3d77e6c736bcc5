/** The results folder: what it holds, who may write to it, and what may be replaced. */
@NullMarked
package dev.rodeo.runner.results;

import org.jspecify.annotations.NullMarked;
