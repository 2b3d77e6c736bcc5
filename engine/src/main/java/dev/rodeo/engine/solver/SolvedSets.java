package dev.rodeo.engine.solver;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what all threads have found out, in bounded memory. Whole sets are the keys, not their
 * hashes, so that no collision can spoil a proof.
 */
final class SolvedSets {
  private static final long MAX_BYTES = 400L << 20;
  private static final int BYTES_AN_ENTRY = 104;

  private final Map<Position, Verdict> known = new ConcurrentHashMap<>(1 << 16);
  private final AtomicLong bytes = new AtomicLong();

  @Nullable Verdict get(Position position) {
    return known.get(position);
  }

  /** Adds a verdict, and returns it. */
  Verdict put(Position position, Verdict verdict) {
    Verdict earlier = known.put(position, verdict);
    if (earlier == null && bytes.addAndGet(bytes(position)) > MAX_BYTES) {
      forgetTheCheapest();
    } else if (earlier != null
        && !verdict.isExact()
        && (earlier.isExact() || earlier.total() > verdict.total())) {
      known.put(position, earlier);
    }
    return verdict;
  }

  /** Small sets are the most and the quickest to solve again. */
  private synchronized void forgetTheCheapest() {
    for (int size = 16; bytes.get() > MAX_BYTES / 2; size *= 2) {
      int smallest = size;
      known.keySet().removeIf(position -> position.size() < smallest);
      bytes.set(known.keySet().stream().mapToLong(SolvedSets::bytes).sum());
    }
  }

  private static long bytes(Position position) {
    return BYTES_AN_ENTRY + (long) Integer.BYTES * position.size();
  }
}
