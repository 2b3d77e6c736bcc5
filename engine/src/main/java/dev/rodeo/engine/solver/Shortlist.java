package dev.rodeo.engine.solver;

import dev.rodeo.engine.kernel.SplitMeasure;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Keeps the likeliest of a position's guesses, which are offered in ascending order. */
final class Shortlist {
  private static final Comparator<Guesses.Option> LIKELIEST_FIRST =
      Comparator.comparingInt(Guesses.Option::estimate).thenComparingInt(Guesses.Option::guess);

  private final int room;
  private final PriorityQueue<Guesses.Option> kept =
      new PriorityQueue<>(LIKELIEST_FIRST.reversed());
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
    if (kept.size() > room) {
      kept.remove();
    }
    if (kept.size() == room) {
      estimateToBeat = kept.element().estimate();
    }
  }

  List<Guesses.Option> inOrder() {
    return kept.stream().sorted(LIKELIEST_FIRST).toList();
  }
}
