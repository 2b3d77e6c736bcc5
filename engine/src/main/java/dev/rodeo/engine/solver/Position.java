package dev.rodeo.engine.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A set of possible secrets, and how many guesses may be spent on it. */
final class Position {
  /** An allowance that never binds. */
  static final int UNLIMITED = Integer.MAX_VALUE;

  private final int[] secrets;
  private final int guessesLeft;
  private final int route;
  private final int hash;

  /**
   * Takes the ascending indices of the secrets, which nobody may change.
   *
   * @param route keeps apart positions that were reached in different ways, where that matters
   */
  Position(int[] secrets, int guessesLeft, int route) {
    this.route = route;
    this.secrets = secrets;
    // Trying the secrets one by one takes as many guesses as there are secrets.
    this.guessesLeft = guessesLeft >= secrets.length ? UNLIMITED : guessesLeft;
    int mixed = this.guessesLeft + route;
    for (int secret : secrets) {
      mixed = (mixed + secret) * 0x9E3779B1;
    }
    hash = mixed;
  }

  int[] secrets() {
    return secrets;
  }

  int size() {
    return secrets.length;
  }

  int guessesLeft() {
    return guessesLeft;
  }

  /** Returns the allowance for what a guess leaves. */
  int guessesLeftAfter() {
    return guessesLeft == UNLIMITED ? UNLIMITED : guessesLeft - 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && guessesLeft == position.guessesLeft
        && route == position.route
        && Arrays.equals(secrets, position.secrets);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
