/** Text for people: keeping users' text inert, and writing and reading quantities and tables. */
@NullMarked
package dev.rodeo.runner.text;

import org.jspecify.annotations.NullMarked;
