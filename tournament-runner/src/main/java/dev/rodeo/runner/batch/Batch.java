package dev.rodeo.runner.batch;

import dev.rodeo.runner.tournament.Entry;
import dev.rodeo.runner.tournament.Game;
import dev.rodeo.runner.tournament.PairRange;
import dev.rodeo.runner.tournament.Pairing;

/**
 * Some pairs of matches between two bots.
 *
 * @param recorded matches up to this number are kept move by move
 */
public record Batch(Game game, Entry one, Entry other, PairRange pairs, long recorded) {
  public Pairing pairing() {
    return new Pairing(one.label(), other.label());
  }
}
