package dev.rodeo.testkit;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a series of matches went for an {@link Arena}'s bot: an immutable value. */
public final class Results {
  private static final double STANDARD_ERRORS = 1.959963984540054;

  private final int wins;
  private final int draws;
  private final int losses;
  private final double skill;
  private final double skillError;

  Results(int wins, int draws, int losses, SkillTally worth) {
    skill = Math.max(0, Math.min(1, worth.mean()));
    skillError = worth.standardError();
    this.wins = wins;
    this.draws = draws;
    this.losses = losses;
  }

  /** Returns how many of the matches the bot won. */
  public int wins() {
    return wins;
  }

  /** Returns how many matches were drawn. */
  public int draws() {
    return draws;
  }

  /** Returns how many matches the bot lost. */
  public int losses() {
    return losses;
  }

  /** Returns the bot's share of the points, from 0 to 1. A draw counts as half a win. */
  public double score() {
    return (wins + draws / 2.0) / (wins + draws + losses);
  }

  /**
   * Returns the lower bound of the score's 95% interval. It takes the matches as independent, which
   * errs on the wide side.
   */
  public double scoreLow() {
    return bound(-1);
  }

  /**
   * Returns the upper bound of that interval. If it is below 0.5, the bot is clearly the weaker.
   */
  public double scoreHigh() {
    return bound(1);
  }

  /**
   * Returns the score with the luck of the answers taken out. It estimates the same share of the
   * points, but between two good bots it needs about a twentieth of the matches. If the rules have
   * over a million codes, it is the score.
   */
  public double skill() {
    return skill;
  }

  /**
   * Returns the lower bound of the skill's 95% interval. If it is above 0.5, the bot is clearly the
   * stronger.
   */
  public double skillLow() {
    return Math.max(0, skill - STANDARD_ERRORS * skillError);
  }

  /**
   * Returns the upper bound of that interval. If it is below 0.5, the bot is clearly the weaker.
   */
  public double skillHigh() {
    return Math.min(1, skill + STANDARD_ERRORS * skillError);
  }

  /** Wilson's, which stays open when every match ended alike. */
  private double bound(int side) {
    double pull = STANDARD_ERRORS * STANDARD_ERRORS / (wins + draws + losses);
    double margin = Math.sqrt(pull * score() * (1 - score()) + pull * pull / 4);
    return Math.max(0, Math.min(1, (score() + pull / 2 + side * margin) / (1 + pull)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Results results
        && wins == results.wins
        && draws == results.draws
        && losses == results.losses;
  }

  @Override
  public int hashCode() {
    return (wins * 31 + draws) * 31 + losses;
  }

  /** Returns the three counts and the skill, in words that may change. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%d won, %d drawn, %d lost; skill %.3f (%.3f to %.3f)",
        wins,
        draws,
        losses,
        skill,
        skillLow(),
        skillHigh());
  }
}
