package dev.rodeo.bots;

import dev.rodeo.spi.Player;
import dev.rodeo.toolkit.Candidates;

/**
 * Guesses any code that could still be the secret. The idea is folklore, and the usual baseline.
 */
public final class RandomConsistent extends BundledBot {
  public RandomConsistent() {
    super("random-consistent", "Guesses a random code that fits every answer so far");
  }

  @Override
  public Player newPlayer() {
    return match -> Candidates.consistentWith(match).random(match.random());
  }
}
