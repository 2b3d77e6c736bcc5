package dev.rodeo.runner.schedule;

import dev.rodeo.runner.batch.Batch;
import dev.rodeo.runner.batch.BatchResult;
import dev.rodeo.runner.failure.CannotFinishException;
import dev.rodeo.runner.failure.InterruptionException;
import dev.rodeo.runner.failure.StopSignal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays a plan on this machine's threads. Results are committed on the caller's thread. */
public final class Dispatcher {
  private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
  private static final long POLL_MILLIS = 50;

  /** How long a stop waits for the pairs that threads have finished but not yet handed in. */
  private static final Duration GRACE = Duration.ofMillis(200);

  private record Finished(int lane, Batch batch, BatchResult result) {}

  private final Plan plan;
  private final Function<Batch, BatchResult> player;
  private final StopSignal stop;
  private final BlockingQueue<Finished> finished = new LinkedBlockingQueue<>();
  private final Deque<Integer> idle = new ArrayDeque<>();

  public Dispatcher(Plan plan, Function<Batch, BatchResult> player, StopSignal stop) {
    this.plan = plan;
    this.player = player;
    this.stop = stop;
    IntStream.range(0, plan.threads()).forEach(idle::add);
  }

  /** Plays until nothing is missing, or throws the cause of the stop signal. */
  public void run(Consumer<BatchResult> commit, Progress progress) {
    ExecutorService threads = StopSignal.daemonThreads(plan.threads(), "match");
    try {
      long played = 0;
      dispatch(threads);
      while (idle.size() < plan.threads() && !stop.isRaised()) {
        Finished done = poll(POLL_MILLIS);
        if (done != null) {
          List<BatchResult> results = plan.finished(done.lane(), done.batch(), done.result());
          idle.addFirst(done.lane());
          // Before the commit, so that no thread waits for the disk.
          dispatch(threads);
          results.forEach(commit);
          played += 2 * done.result().pairs().size();
        }
        progress.update(played, 2 * plan.pairsLeft());
      }
      collectStragglers(commit);
      stop.check();
    } catch (RuntimeException e) {
      stop.raise(e);
      throw e;
    } finally {
      threads.shutdown();
    }
  }

  private void dispatch(ExecutorService threads) {
    while (!idle.isEmpty() && !stop.isRaised()) {
      Optional<Batch> batch = plan.next(idle.getFirst());
      if (batch.isEmpty()) {
        return;
      }
      int lane = idle.removeFirst();
      threads.execute(() -> play(lane, batch.get()));
    }
  }

  private void play(int lane, Batch batch) {
    try {
      BatchResult result = player.apply(batch);
      LOG.debug("Played {} of {}", result.pairs(), result.pairing());
      finished.add(new Finished(lane, batch, result));
    } catch (RuntimeException e) {
      stop.raise(e);
    } catch (Error e) {
      stop.raise(new CannotFinishException("a match thread failed: " + e, e));
    }
  }

  private void collectStragglers(Consumer<BatchResult> commit) {
    long deadline = System.nanoTime() + GRACE.toNanos();
    while (idle.size() < plan.threads()) {
      Finished done = poll(TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime()));
      if (done == null) {
        return;
      }
      idle.add(done.lane());
      plan.finished(done.lane(), done.batch(), done.result()).forEach(commit);
    }
  }

  private @Nullable Finished poll(long millis) {
    try {
      return finished.poll(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      stop.raise(new InterruptionException());
      return null;
    }
  }
}
