package dev.rodeo.engine.solver;

/**
 * What is known of a position.
 *
 * @param total the guesses summed over its secrets: exact if there is a guess, else a lower bound
 * @param guess the index of the best guess, or {@link #UNKNOWN}
 */
record Verdict(int total, int guess) {
  static final int UNKNOWN = -1;

  static Verdict atLeast(int total) {
    return new Verdict(Math.min(total, SizeBounds.IMPOSSIBLE), UNKNOWN);
  }

  boolean isExact() {
    return guess != UNKNOWN;
  }
}
