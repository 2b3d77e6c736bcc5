package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.toolkit.Candidates;

/** Makes the guess whose answer carries the most information (Neuwirth, 1982). */
public final class Entropy extends TreeBot {
  public Entropy() {
    super("entropy", "Makes the guess whose answer tells most");
  }

  @Override
  Code choose(Candidates candidates) {
    // The entropy is log(n) - sum(size * log(size)) / n. StrictMath is the same on every JVM.
    return candidates.bestGuess(size -> size * StrictMath.log(size));
  }
}
