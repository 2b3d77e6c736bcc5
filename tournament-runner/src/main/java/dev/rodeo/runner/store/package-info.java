/** The SQLite file that is a tournament's one record. */
@NullMarked
package dev.rodeo.runner.store;

import org.jspecify.annotations.NullMarked;
