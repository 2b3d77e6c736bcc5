package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.toolkit.Candidates;

/**
 * Expects the worst answer, and makes the guess for which that is least bad (Knuth, "The Computer
 * as Master Mind", 1977).
 */
public final class Knuth extends TreeBot {
  public Knuth() {
    super("knuth", "Leaves the fewest candidates in the worst case");
  }

  @Override
  Code choose(Candidates candidates) {
    return candidates.minimaxGuess();
  }
}
