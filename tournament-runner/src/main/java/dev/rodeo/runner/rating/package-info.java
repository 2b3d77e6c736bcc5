/** Scores and Elo ratings, with 95% intervals taken over pairs of matches. */
@NullMarked
package dev.rodeo.runner.rating;

import org.jspecify.annotations.NullMarked;
