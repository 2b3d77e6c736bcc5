package dev.rodeo.runner.tournament;

import com.google.common.collect.ImmutableMap;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Isolation;
import dev.rodeo.runner.model.LeagueState;
import dev.rodeo.runner.model.Pairing;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.model.conduct.Disqualifications;
import dev.rodeo.runner.model.play.BatchResult;
import dev.rodeo.runner.model.play.PairTable;
import dev.rodeo.runner.model.play.Progress;
import dev.rodeo.runner.results.Exporter;
import dev.rodeo.runner.results.FolderLock;
import dev.rodeo.runner.results.LiveReport;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.results.standings.Settlement;
import dev.rodeo.runner.results.standings.Standings;
import dev.rodeo.runner.results.standings.StandingsReader;
import dev.rodeo.runner.results.store.Store;
import dev.rodeo.runner.results.store.StoreReader;
import dev.rodeo.runner.support.failure.CannotFinishException;
import dev.rodeo.runner.support.failure.InterruptionException;
import dev.rodeo.runner.support.failure.StopSignal;
import dev.rodeo.runner.support.text.Term;
import dev.rodeo.runner.tournament.learning.LearningCheck;
import dev.rodeo.runner.tournament.schedule.Dispatcher;
import dev.rodeo.runner.tournament.schedule.Pace;
import dev.rodeo.runner.tournament.schedule.Schedule;
import dev.rodeo.runner.tournament.schedule.SequentialPlan;
import dev.rodeo.runner.tournament.schedule.Workers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** A tournament that may be written until its context is closed, with its bots ready to start. */
public final class Tournament {
  private final Backend.Job job;
  private final Backend backend;
  private final FolderLock lock;
  private final boolean isKept;
  private final Optional<Duration> timeLimit;
  private final LearningCheck learning;

  Tournament(
      Backend.Job job,
      Backend backend,
      FolderLock lock,
      boolean isKept,
      Optional<Duration> timeLimit) {
    this.timeLimit = timeLimit;
    this.job = job;
    this.backend = backend;
    this.lock = lock;
    this.isKept = isKept;
    learning = new LearningCheck(job.context(), job.launcher(), job.field(), job.settings().game());
  }

  /** Returns whether its folder outlasts the context. */
  public boolean isKept() {
    return isKept;
  }

  public ResultsFolder folder() {
    return lock.folder();
  }

  public Settings settings() {
    return job.settings();
  }

  public Field field() {
    return job.field();
  }

  /** Returns the round that is being played, if this is a league. */
  public Optional<Integer> round() {
    return read(StoreReader::league).map(LeagueState::round);
  }

  /**
   * Plays whatever is missing, and writes the exports. With a goal it goes on until that is reached
   * or the time is up.
   */
  public Standings play(Progress progress) {
    long began = System.nanoTime();
    BooleanSupplier hasTime =
        () -> timeLimit.isEmpty() || System.nanoTime() - began < timeLimit.get().toNanos();
    ProgressReporter reporter = new ProgressReporter(job, progress);
    LiveReport page = new LiveReport(lock, field());
    try (Store store = exporter().openStore()) {
      try (Workers workers = begin()) {
        do {
          Schedule stage =
              new Schedule(settings(), field(), read(StoreReader::history), workers.copiesEach());
          new Dispatcher(stage, workers, reporter.pace(), job.context().stop())
              .run(
                  result -> {
                    commit(store, result);
                    if (isKept) {
                      page.update();
                    }
                  },
                  reporter.ofStage(stage, workers),
                  hasTime);
        } while (settings().goal().isPresent() && beginStage(store, hasTime));
      }
      // A bot whose turn has not come before the time was up must stay unchecked.
      if (settings().goal().isEmpty() || read(StoreReader::isConcluded)) {
        checkLearning(store, true);
      }
    }
    return finish();
  }

  /**
   * Stores the next stage's targets, or else that play has ended, and returns whether there is a
   * stage. That follows from the stored results alone, so it is the same on any threads and after
   * an interruption.
   */
  private boolean beginStage(Store store, BooleanSupplier hasTime) {
    if (hasTime.getAsBoolean()) {
      checkLearning(store, false);
      Map<Pairing, Long> targets =
          standings().settlement().map(Settlement::nextTargets).orElse(ImmutableMap.of());
      if (!targets.isEmpty()) {
        store.raise(targets);
        return true;
      }
    } else if (new Disqualifications(
                settings(), field(), read(StoreReader::history).withoutTargets())
            .pairsMissing()
        > 0) {
      // Not even the start is whole, so the ranking stays partial.
      return false;
    }
    store.conclude();
    return false;
  }

  /**
   * Plays a new tournament of two until its results are enough, and writes the exports. However it
   * stops, the record is left as a finished tournament of the matches that were played.
   *
   * @param isEnough is given the table of the pairing's first bot, after each block
   * @param atStop is given that table when play stops, which may be within a block
   */
  public Standings playUntil(
      Predicate<PairTable> isEnough, Consumer<PairTable> atStop, Progress progress) {
    SequentialPlan plan = new SequentialPlan(settings(), field(), isEnough);
    try (Store store = exporter().openStore()) {
      try (Workers workers = begin()) {
        new Dispatcher(plan, workers, new Pace(), job.context().stop())
            .run(result -> commit(store, result), progress, () -> true);
      } finally {
        atStop.accept(plan.table());
        if (plan.table().matches() > 0) {
          store.extend(settings().withMatches(plan.table().matches()), List.of());
        }
      }
      checkLearning(store, true);
    } catch (InterruptionException e) {
      if (isKept) {
        // With a signal of its own, as this one would stop the exports too.
        new Exporter(lock, new StopSignal()).exportAll();
      }
      throw e;
    }
    return finish();
  }

  private Workers begin() {
    if (isKept) {
      // So that even after kill -9 the folder shows that it is unfinished.
      exporter().exportProgress();
    }
    return backend.open(job);
  }

  private void commit(Store store, BatchResult result) {
    store.commit(result);
    result.latest().forEach(learning::add);
  }

  private void checkLearning(Store store, boolean isEnd) {
    learning.check(read(reader -> learning.due(reader, isEnd))).forEach(store::note);
  }

  /** Returns the command line that goes on with this tournament where it is being played. */
  public String resumeCommand() {
    // A lower level is not taken from the folder.
    return backend.command()
        + " "
        + folder().resumeArguments()
        + settings()
            .isolation()
            .filter(level -> level != Isolation.SANDBOX)
            .map(level -> " " + Term.ISOLATION.option(level))
            .orElse("");
  }

  /** Returns the standings after play has been stopped, and writes them as the partial ranking. */
  public Standings standingsSoFar() {
    try {
      return exporter().exportProgress();
    } catch (InterruptionException | CannotFinishException notWritten) {
      // A report is writing the exports, or the disk is full. The standings can still be shown.
      return standings();
    }
  }

  private Standings finish() {
    return isKept ? exporter().exportAll() : standings();
  }

  /** Returns the standings as they are stored just now. */
  public Standings standings() {
    return read(StandingsReader::read);
  }

  private <T> T read(Function<StoreReader, T> reading) {
    try (StoreReader reader = StoreReader.reopen(folder().record())) {
      return reading.apply(reader);
    }
  }

  private Exporter exporter() {
    return new Exporter(lock, job.context());
  }
}
