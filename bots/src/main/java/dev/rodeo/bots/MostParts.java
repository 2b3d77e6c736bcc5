package dev.rodeo.bots;

import dev.rodeo.toolkit.Strategy;

/**
 * Makes the guess that can get the most different answers (Kooi, "Yet Another Mastermind Strategy",
 * 2005).
 */
public final class MostParts extends TreeBot {
  public MostParts() {
    super("most-parts", "Makes the guess with the most possible answers", Strategy.MOST_PARTS);
  }
}
