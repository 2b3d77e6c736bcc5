/**
 * Who handed in what: the layouts of learning platforms' downloads, rosters and students' labels.
 */
@NullMarked
package dev.rodeo.runner.entry.find;

import org.jspecify.annotations.NullMarked;
