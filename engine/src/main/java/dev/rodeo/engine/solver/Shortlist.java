package dev.rodeo.engine.solver;

import dev.rodeo.engine.kernel.SplitMeasure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the likeliest of a position's guesses, which are offered in ascending order. */
final class Shortlist {
  private final int room;
  private final List<Guesses.Option> kept = new ArrayList<>();
  private final Map<Long, Guesses.Option> bySplit = new HashMap<>();
  private int estimateToBeat = Integer.MAX_VALUE;

  Shortlist(int room) {
    this.room = room;
  }

  boolean hasRoomFor(int estimate) {
    return estimate < estimateToBeat;
  }

  /** Takes a guess, which the measure has just split by, unless an earlier one splits alike. */
  void offer(Guesses.Option option, SplitMeasure measure) {
    if (!hasRoomFor(option.estimate())) {
      return;
    }
    Guesses.Option earlier = bySplit.putIfAbsent(measure.signature(), option);
    if (earlier != null && measure.splitsAs(earlier.guess())) {
      return;
    }
    kept.add(option);
    if (kept.size() >= room) {
      kept.sort(null);
      kept.subList(room, kept.size()).clear();
      estimateToBeat = kept.get(room - 1).estimate();
    }
  }

  List<Guesses.Option> inOrder() {
    kept.sort(null);
    return kept;
  }
}
