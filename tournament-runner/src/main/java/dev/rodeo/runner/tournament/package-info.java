/** What a tournament is, as plain data: its settings, its entries and who meets whom. */
@NullMarked
package dev.rodeo.runner.tournament;

import org.jspecify.annotations.NullMarked;
