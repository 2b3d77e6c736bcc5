package dev.rodeo.runner.bot.isolation;

import dev.rodeo.runner.support.failure.StopSignal;
import dev.rodeo.runner.support.failure.WorkFailedException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * The clock by which bots are timed, and the thread that looks in on them.
 *
 * <p>The clock is a counter that a thread advances. Reading it costs a load, where the system's
 * clock would cost as much as a fast bot's move. And it stands still while the runner does, so a
 * collector pause, a suspended laptop or a debugger's breakpoint is charged to nobody.
 */
final class Watchdog {
  private static final long TICK_NANOS = Duration.ofMillis(2).toNanos();
  private static final long LONGEST_STEP_NANOS = Duration.ofMillis(25).toNanos();
  private static final long INSPECTION_NANOS = Duration.ofMillis(20).toNanos();

  /** Beyond so many copies, those that rest take turns, so that a large pool costs no more. */
  private static final int MAX_RESTING_A_ROUND = 8;

  /** Each with whether its bot is in a call. */
  private final Map<Runnable, BooleanSupplier> inspections = new ConcurrentHashMap<>();

  private final ExecutorService threads;
  private final AtomicLong now = new AtomicLong();

  Watchdog(StopSignal stop) {
    threads = stop.threads(2, "watchdog");
    threads.execute(this::tick);
    threads.execute(() -> inspect(stop));
  }

  long now() {
    return now.get();
  }

  void add(Runnable inspection, BooleanSupplier isInCall) {
    inspections.put(inspection, isInCall);
  }

  void remove(Runnable inspection) {
    inspections.remove(inspection);
  }

  private void tick() {
    long before = System.nanoTime();
    while (!threads.isShutdown()) {
      LockSupport.parkNanos(TICK_NANOS);
      long after = System.nanoTime();
      now.addAndGet(Math.min(after - before, LONGEST_STEP_NANOS));
      before = after;
    }
  }

  private void inspect(StopSignal stop) {
    try {
      for (long round = 0; !threads.isShutdown(); round++) {
        LockSupport.parkNanos(INSPECTION_NANOS);
        int stride = Math.max(1, inspections.size() - MAX_RESTING_A_ROUND);
        for (Map.Entry<Runnable, BooleanSupplier> copy : inspections.entrySet()) {
          if (copy.getValue().getAsBoolean() || (round + copy.getKey().hashCode()) % stride == 0) {
            copy.getKey().run();
          }
        }
      }
    } catch (RuntimeException | Error e) {
      stop.raise(new WorkFailedException("the watchdog failed: " + e, e));
    }
  }
}
