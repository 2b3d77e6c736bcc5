package dev.rodeo.toolkit;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;

/**
 * The strategies of the bundled bots that decide from the possible secrets alone, as those play
 * with {@code relabel=false}. Each can be a whole player, a fallback, or a model of the opponent:
 *
 * <pre>{@code
 * Code fallback = Strategy.ENTROPY.guess(match);
 * Code theirNext = Strategy.KNUTH.choose(Candidates.consistentWith(match.rules(), match.opponentTurns()));
 * }</pre>
 *
 * <p>Each guess is searched afresh, in about a millisecond for the classic game. {@link #tree} does
 * them all at once.
 */
public enum Strategy implements Player {
  /** The lowest code that could be the secret. */
  FIRST_CONSISTENT,
  /** The guess whose largest part is smallest. */
  KNUTH,
  /** The guess that leaves the fewest candidates on average. */
  EXPECTED_SIZE,
  /** The guess that can get the most different answers. */
  MOST_PARTS,
  /** The guess whose answer tells most. */
  ENTROPY;

  /**
   * Returns the guess for these candidates, always the same.
   *
   * @throws java.util.NoSuchElementException if there are none
   */
  public Code choose(Candidates candidates) {
    return switch (this) {
      case FIRST_CONSISTENT -> candidates.first();
      case KNUTH -> candidates.minimaxGuess();
      // The chance of landing in a part grows with its size, so the size counts twice.
      case EXPECTED_SIZE -> candidates.bestGuess(size -> (double) size * size);
      // Each part earns a point, whatever its size.
      case MOST_PARTS -> candidates.bestGuess(size -> -1);
      // The entropy is log(n) - sum(size * log(size)) / n. StrictMath is the same on every JVM.
      case ENTROPY -> candidates.bestGuess(size -> size * StrictMath.log(size));
    };
  }

  /** Returns the guess for all that the player has been told, whoever made its earlier guesses. */
  @Override
  public Code guess(MatchView match) {
    return choose(Candidates.consistentWith(match));
  }

  /** Returns the whole strategy, for rules that {@linkplain Candidates#canList can be listed}. */
  public StrategyTree tree(Rules rules) {
    return StrategyTree.of(rules, (candidates, turns) -> choose(candidates));
  }
}
