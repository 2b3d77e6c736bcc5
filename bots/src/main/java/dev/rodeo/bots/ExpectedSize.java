package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.toolkit.Candidates;

/** Makes the guess that leaves the fewest candidates on average (Irving, 1978). */
public final class ExpectedSize extends TreeBot {
  public ExpectedSize() {
    super("expected-size", "Leaves the fewest candidates on average");
  }

  @Override
  Code choose(Candidates candidates) {
    // The chance of landing in a part grows with its size, so the size counts twice.
    return candidates.bestGuess(size -> (double) size * size);
  }
}
