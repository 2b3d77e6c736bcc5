package dev.rodeo.spi;

/**
 * One side of one match.
 *
 * <p>A player forfeits the match, and only that match, if {@link #guess} or {@link #chooseSecret}
 * throws, runs out of time, or returns null or a code that is not {@linkplain Rules#isValid valid},
 * or for a guess {@linkplain Rules#isValidGuess valid as one}.
 */
@FunctionalInterface
public interface Player {
  /** Returns the next guess at the opponent's secret. */
  Code guess(MatchView match);

  /**
   * Returns the secret that the opponent must find. If a player's class does not override this, the
   * referee deals it a uniformly random secret instead. It is called once, before the first guess,
   * and not at all when all secrets are dealt. To override it counts as knowing the {@linkplain
   * MatchView#mySecret secret} from the start, even to return this default's random code.
   */
  default Code chooseSecret(MatchSetup match) {
    return match.rules().randomCode(match.random());
  }

  /**
   * Hears how the match ended. Nothing done here changes the result. It is not called if the match
   * ended before this player had a secret, or if this copy of the bot had to be stopped.
   */
  default void matchEnded(MatchView match, Outcome outcome) {}
}
