package dev.rodeo.testkit;

import dev.rodeo.engine.referee.Side;

/**
 * Adds up one bot's points less its luck. The seats are kept apart, as moving first is worth much,
 * and is no noise.
 */
final class SkillTally {
  /**
   * In points squared. A forfeit or a very long game is too rare to show in every sample, so this
   * leaves room for a few.
   */
  private static final double UNSEEN_VARIANCE = 1;

  private final int[] matches = new int[2];
  private final double[] sums = new double[2];
  private double squares;

  void add(Side side, double worth) {
    int seat = side == Side.FIRST ? 0 : 1;
    matches[seat]++;
    sums[seat] += worth;
    squares += worth * worth;
  }

  double mean() {
    return (sums[0] + sums[1]) / (matches[0] + matches[1]);
  }

  double standardError() {
    double spread = squares;
    for (int seat = 0; seat < 2; seat++) {
      spread -= sums[seat] * sums[seat] / Math.max(1, matches[seat]);
    }
    return Math.sqrt(spread + UNSEEN_VARIANCE) / (matches[0] + matches[1]);
  }
}
