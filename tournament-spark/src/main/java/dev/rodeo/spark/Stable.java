package dev.rodeo.spark;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.runner.batch.BatchPlayer;
import dev.rodeo.runner.batch.BotCopy;
import dev.rodeo.runner.failure.CannotFinishException;
import dev.rodeo.runner.failure.InterruptionException;
import dev.rodeo.runner.failure.StopSignal;
import dev.rodeo.runner.files.LogBuffer;
import dev.rodeo.runner.isolation.BotPool;
import dev.rodeo.runner.isolation.InProcessBots;
import dev.rodeo.runner.isolation.Launcher;
import dev.rodeo.runner.process.Scratch;
import dev.rodeo.runner.tournament.Entry;
import dev.rodeo.runner.tournament.Settings;
import dev.rodeo.spi.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;

/** One executor's running bots. They live as long as it does. Any thread may use it. */
final class Stable {
  /** So many failed starts in a row, or good ones, are taken for a rule and not for chance. */
  static final int STARTS_TO_JUDGE = 5;

  /** Long enough for an executor that is shutting down to be gone. */
  private static final Duration LAST_BREATH = Duration.ofSeconds(10);

  private final StopSignal stop;
  private final BotPool pool;
  private final BatchPlayer player;
  private final ExecutorService threads = StopSignal.daemonThreads("match");
  private final Map<String, LogBuffer> logs = new ConcurrentHashMap<>();
  private final Set<String> started = ConcurrentHashMap.newKeySet();

  private Stable(Launcher launcher, Rules rules, int cores, StopSignal stop) {
    this.stop = stop;
    pool =
        new BotPool(
            launcher,
            rules,
            cores,
            SparkWorkers.COPIES_EACH,
            label -> logs.computeIfAbsent(label, LogBuffer::new));
    player = new BatchPlayer(pool, stop);
  }

  /**
   * Unpacks the entries. Nothing needs closing: the scratch folder's reaper ends the bots and
   * deletes their files when this process ends, however it does.
   */
  static Stable open(Settings settings, Path bundle, List<Path> hidden, int cores) {
    StopSignal stop = new StopSignal();
    // When a machine goes down it ends the bots too, and that must not be scored as their crash.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop.raise(new InterruptionException())));
    InProcessBots.divertStandardStreams(System.err::print);
    Launcher launcher =
        new Launcher(settings.limits(), settings.isolation(), new Scratch(), hidden, stop);
    try {
      EntryBundle.unpack(bundle, launcher.files());
    } catch (IOException e) {
      throw CannotFinishException.failedTo("unpack the entries", e);
    }
    return new Stable(launcher, settings.game().rules(), cores, stop);
  }

  Report.Answer play(Order order) {
    try {
      // On a thread of ours: Spark interrupts its own, and an in-process bot may never return.
      Report.Answer answer = stop.await(threads.submit(() -> answer(order)));
      stop.check();
      return answer;
    } catch (InterruptionException shuttingDown) {
      // A task that failed now would be retried right here, and use up its attempts.
      Uninterruptibles.sleepUninterruptibly(LAST_BREATH);
      throw shuttingDown;
    }
  }

  ImmutableListMultimap<String, LogBuffer.Piece> drainLogs() {
    ImmutableListMultimap.Builder<String, LogBuffer.Piece> pieces = ImmutableListMultimap.builder();
    logs.forEach((label, log) -> pieces.putAll(label, log.drain()));
    return pieces.build();
  }

  private Report.Answer answer(Order order) {
    for (Entry entry : List.of(order.batch().one(), order.batch().other())) {
      Optional<Fault> fault =
          order.erratic().contains(entry.label()) ? Optional.empty() : failsToStart(entry);
      if (fault.isPresent()) {
        return new Report.WillNotStart(entry.label(), fault.get().detail());
      }
    }
    return new Report.Played(player.play(order.batch(), order.slice()));
  }

  /** Returns why a bot has never started here, if it has not. A good copy stays in the pool. */
  private Optional<Fault> failsToStart(Entry entry) {
    Optional<Fault> fault = Optional.empty();
    for (int attempt = 0;
        attempt < STARTS_TO_JUDGE && !started.contains(entry.label());
        attempt++) {
      BotCopy copy = pool.borrow(entry);
      fault = copy.breakdown();
      pool.giveBack(entry, copy);
      if (fault.isEmpty()) {
        started.add(entry.label());
      }
    }
    fault.ifPresent(last -> pool.logFault(entry, () -> "on being started by an executor", last));
    return started.contains(entry.label()) ? Optional.empty() : fault;
  }
}
