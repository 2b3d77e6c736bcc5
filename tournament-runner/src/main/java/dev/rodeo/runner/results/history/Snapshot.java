package dev.rodeo.runner.results.history;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.rodeo.runner.model.Interval;

/**
 * One ranking, as far as a history needs it.
 *
 * @param bots the ranked ones by label, the best first
 * @param takenAsSteady bots that count as unchanged since the ranking before, whatever their
 *     fingerprints
 */
public record Snapshot(
    String name, ImmutableMap<String, Row> bots, ImmutableSet<String> takenAsSteady) {
  /**
   * One ranked bot.
   *
   * @param elo on that ranking's own scale
   * @param fingerprint empty if it is unknown
   */
  public record Row(long rank, Interval elo, String fingerprint, boolean learns) {
    /** A learner's results swing by more than their intervals say, so it is never steady. */
    boolean isSteadySince(Row earlier) {
      return !fingerprint.isEmpty()
          && fingerprint.equals(earlier.fingerprint)
          && !learns
          && !earlier.learns;
    }

    boolean isNewVersionOf(Row earlier) {
      return !fingerprint.isEmpty()
          && !earlier.fingerprint.isEmpty()
          && !fingerprint.equals(earlier.fingerprint);
    }
  }
}
