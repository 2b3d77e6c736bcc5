package dev.rodeo.bots;

import dev.rodeo.spi.Player;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import java.util.List;

/** Plays like {@link RandomConsistent} with a short memory: Rodeo's own first bot to beat. */
public final class Forgetful extends BundledBot {
  public Forgetful() {
    super("forgetful", "Guesses a random code that fits its last two answers");
  }

  @Override
  public Player newPlayer() {
    return match -> {
      List<Turn> turns = match.myTurns();
      List<Turn> lastTwo = turns.subList(Math.max(0, turns.size() - 2), turns.size());
      return Candidates.consistentWith(match.rules(), lastTwo).random(match.random());
    };
  }
}
