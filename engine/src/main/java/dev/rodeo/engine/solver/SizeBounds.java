package dev.rodeo.engine.solver;

/**
 * The fewest guesses that could find each of some secrets, from their number alone. One guess finds
 * one secret, and with b other answers at most b are found by the second, b squared by the third.
 */
final class SizeBounds {
  /** The cost of what cannot be done. Sums of a guess's parts stay within an int. */
  static final int IMPOSSIBLE = 1 << 24;

  private SizeBounds() {}

  static int total(int secrets, int branching, int guessesLeft) {
    long total = 0;
    long room = 1;
    long left = secrets;
    for (int guess = 1; left > 0; guess++) {
      if (guess > guessesLeft || room == 0) {
        return IMPOSSIBLE;
      }
      total += left;
      left -= room;
      room *= branching;
    }
    return (int) Math.min(total, IMPOSSIBLE);
  }
}
