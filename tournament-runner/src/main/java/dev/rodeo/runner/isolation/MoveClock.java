package dev.rodeo.runner.isolation;

import dev.rodeo.runner.batch.ThinkTime;
import java.util.concurrent.atomic.AtomicLong;

/** Times one copy's calls. The playing thread starts and stops it, and the watchdog reads it. */
final class MoveClock {
  /** Longer than any run, and short enough not to overflow. */
  static final long UNLIMITED = Long.MAX_VALUE / 4;

  /** Moves timed by the system's clock in each batch. After them, ticks average out. */
  private static final int EXACT_MOVES = 1000;

  private static final long NOT_RUNNING = Long.MAX_VALUE;

  private final Watchdog watchdog;
  private final AtomicLong deadline = new AtomicLong(NOT_RUNNING);
  private long startedTick;
  private long startedExactly;
  private long moves;
  private long totalNanos;
  private long longestNanos;

  MoveClock(Watchdog watchdog) {
    this.watchdog = watchdog;
  }

  void start(long allowedNanos) {
    startedTick = watchdog.now();
    deadline.setRelease(startedTick + allowedNanos);
    if (moves < EXACT_MOVES) {
      startedExactly = System.nanoTime();
    }
  }

  /** Returns the time to charge for the call. A move also enters the think time. */
  long stop(boolean wasMove) {
    deadline.setRelease(NOT_RUNNING);
    long charged = watchdog.now() - startedTick;
    if (wasMove) {
      long taken = moves++ < EXACT_MOVES ? System.nanoTime() - startedExactly : charged;
      totalNanos += taken;
      longestNanos = Math.max(longestNanos, taken);
    }
    return charged;
  }

  /** Returns how far the running call is past its deadline: not positive if it is not. */
  long overdueNanos() {
    // The time first, so that it is never set against the deadline of a call that ended before it.
    long now = watchdog.now();
    return now - deadline.get();
  }

  ThinkTime takeThinkTime() {
    ThinkTime taken = new ThinkTime(moves, totalNanos, longestNanos);
    moves = 0;
    totalNanos = 0;
    longestNanos = 0;
    return taken;
  }
}
