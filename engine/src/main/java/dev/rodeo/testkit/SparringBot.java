package dev.rodeo.testkit;

import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Player;
import dev.rodeo.toolkit.Candidates;

/**
 * The default opponent. Authors' tests assert on scores against it, so its play must not change.
 */
final class SparringBot implements Bot {
  @Override
  public String name() {
    return "sparring";
  }

  @Override
  public Player newPlayer() {
    return match ->
        Candidates.canList(match.rules())
            ? Candidates.consistentWith(match).random(match.random())
            : match.rules().randomCode(match.random());
  }
}
