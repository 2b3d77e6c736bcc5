package dev.rodeo.runner.results.review;

import com.google.common.collect.ImmutableList;
import dev.rodeo.engine.luck.GuessReview;
import dev.rodeo.runner.model.play.RecordedMatch;
import java.util.Comparator;
import java.util.Optional;

/**
 * One recorded match, from one bot's view.
 *
 * @param guesses its own, as far as they were reviewed; none if the rules have too many codes to
 *     list
 */
public record MatchReview(RecordedMatch match, String bot, ImmutableList<GuessReview> guesses) {
  /** The forecasts are too rough to tell a smaller cost from none. */
  public static final double MIN_COST = 0.05;

  /** Why a match was lost. */
  public enum Cause {
    FORFEIT,
    /** A guess gave away a chance that matters. */
    MISTAKE,
    /** None did. */
    LUCK,
    /** The rules have too many codes to tell. */
    UNKNOWN
  }

  public boolean isLoss() {
    return match.winner().filter(winner -> !winner.equals(bot)).isPresent();
  }

  public Cause cause() {
    if (match.reason().isForfeit()) {
      return Cause.FORFEIT;
    }
    if (worstGuess().isPresent()) {
      return Cause.MISTAKE;
    }
    return guesses.isEmpty() && match.turns() > 1 ? Cause.UNKNOWN : Cause.LUCK;
  }

  /** Returns the guess that gave most away, if any gave enough to matter. */
  public Optional<GuessReview> worstGuess() {
    return guesses.stream()
        .filter(guess -> guess.cost() >= MIN_COST)
        .max(Comparator.comparingDouble(GuessReview::cost));
  }

  /**
   * Returns the chance of winning that its worst guess gave away, by which losses are instructive.
   */
  public double cost() {
    return worstGuess().map(GuessReview::cost).orElse(0.0);
  }
}
