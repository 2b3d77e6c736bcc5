package dev.rodeo.runner.tools.compare;

import java.util.Optional;

/**
 * What a ranking file says of one bot. A figure is absent if its cell or its column is.
 *
 * @param out why the bot is not ranked, or the empty string if it is
 * @param eloMargin half the width of the Elo's 95% interval, above zero
 */
public record Placing(
    String bot,
    String out,
    Optional<Long> rank,
    Optional<Double> score,
    Optional<Double> elo,
    Optional<Double> eloMargin,
    Optional<Long> forfeits,
    Extras extras) {
  /**
   * What sharpens a comparison, though none needs it.
   *
   * @param fingerprint empty if it is unknown
   */
  public record Extras(
      Optional<Long> matches, Optional<Long> wins, String fingerprint, boolean learns) {

    static final Extras NONE = new Extras(Optional.empty(), Optional.empty(), "", false);
  }

  /** Makes one without extras. */
  public Placing(
      String bot,
      String out,
      Optional<Long> rank,
      Optional<Double> score,
      Optional<Double> elo,
      Optional<Double> eloMargin,
      Optional<Long> forfeits) {
    this(bot, out, rank, score, elo, eloMargin, forfeits, Extras.NONE);
  }

  boolean isRanked() {
    return out.isEmpty();
  }

  boolean hasInterval() {
    return elo.isPresent() && eloMargin.isPresent();
  }

  boolean hasForfeited() {
    return forfeits.orElse(0L) > 0;
  }
}
