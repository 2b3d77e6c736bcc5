package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.toolkit.Candidates;

/**
 * Makes the guess that can get the most different answers (Kooi, "Yet Another Mastermind Strategy",
 * 2005).
 */
public final class MostParts extends TreeBot {
  public MostParts() {
    super("most-parts", "Makes the guess with the most possible answers");
  }

  @Override
  Code choose(Candidates candidates) {
    // Each part earns a point, whatever its size.
    return candidates.bestGuess(size -> -1);
  }
}
