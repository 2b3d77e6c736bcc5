package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.toolkit.Candidates;

/**
 * Guesses the lowest code that could still be the secret: the "simple" strategy (Shapiro, 1983).
 */
public final class FirstConsistent extends TreeBot {
  public FirstConsistent() {
    super("first-consistent", "Guesses the lowest code that fits every answer so far");
  }

  @Override
  Code choose(Candidates candidates) {
    return candidates.first();
  }
}
