package dev.rodeo.runner.results.standings;

import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Interval;
import dev.rodeo.runner.model.play.PairTable;

/** A bot that has matches against other bots that are in. */
public record Ranked(
    Place place,
    Entry entry,
    PairTable table,
    Interval score,
    Interval skill,
    Interval elo,
    Conduct conduct) {
  public int rank() {
    return place.rank();
  }

  public boolean clearOfNext() {
    return place.isClearOfNext();
  }
}
