package dev.rodeo.api;

import static java.util.Objects.requireNonNull;

import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.model.play.Progress;
import dev.rodeo.runner.results.standings.Leaderboard;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.failure.InterruptionException;
import dev.rodeo.runner.support.failure.StopSignal;
import dev.rodeo.runner.support.text.Messages;
import dev.rodeo.runner.support.text.SafeText;
import dev.rodeo.runner.support.text.Wording;
import dev.rodeo.runner.tools.Frontend;
import dev.rodeo.runner.tools.duel.Duel;
import dev.rodeo.runner.tools.tune.Tuner;
import dev.rodeo.runner.tools.tune.Tuning;
import dev.rodeo.runner.tournament.Backend;
import dev.rodeo.runner.tournament.EntrantChange;
import dev.rodeo.runner.tournament.LocalBackend;
import dev.rodeo.runner.tournament.Tournament;
import dev.rodeo.spi.Bot;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries what the work has to say from its threads to the listener, on the caller's thread. */
final class Events implements Frontend, Messages, Progress {
  private final Calls calls;
  private final Listener listener;
  private final BlockingQueue<Optional<Runnable>> queue = new LinkedBlockingQueue<>();

  /** Only the latest is delivered, so that a slow listener holds up nothing. */
  private final AtomicReference<@Nullable Runnable> progress = new AtomicReference<>();

  Events(Calls calls, Listener listener) {
    this.calls = calls;
    this.listener = listener;
  }

  @Override
  public <T> T run(
      OptionalInt threads,
      Map<String, Supplier<? extends Bot>> supplied,
      Function<Context, T> work) {
    StopSignal stop = new StopSignal();
    return calls.await(
        stop,
        this,
        () -> {
          try (Context context =
              new Context(new Context.Caller(this, wording(), stop), threads, supplied)) {
            T result = work.apply(context);
            context.heldFiles().check();
            return result;
          }
        });
  }

  @Override
  public void report(String line) {
    note(line);
  }

  @Override
  public <T> T read(Supplier<T> work) {
    return calls.await(new StopSignal(), this, work);
  }

  @Override
  public Wording wording() {
    return Wording.JAVA;
  }

  @Override
  public Backend backend() {
    return new LocalBackend();
  }

  @Override
  public void tell(EntrantChange change) {
    if (change.isRejection()) {
      warn(change.line());
    } else {
      note(change.line());
    }
  }

  @Override
  public Leaderboard play(Tournament tournament) {
    try {
      return tournament.play(this);
    } catch (InterruptionException e) {
      if (tournament.isKept()) {
        // This brings the partial ranking up to date.
        tournament.standingsSoFar();
      }
      throw e;
    }
  }

  @Override
  public Leaderboard play(Duel duel) {
    return duel.play(this);
  }

  @Override
  public Tuning play(Tuner tuner) {
    return tuner.run(this);
  }

  @Override
  public void waits(Optional<InputException> refusal) {
    refusal.ifPresent(cause -> cause.problems().forEach(problem -> warn(problem.line())));
    note("watching for changes");
  }

  @Override
  public void note(String message) {
    add(() -> listener.note(SafeText.line(message)));
  }

  @Override
  public void warn(String message) {
    add(() -> listener.warning(SafeText.line(message)));
  }

  @Override
  public void update(long matchesPlayed, long matchesLeft) {
    if (progress.getAndSet(() -> listener.progress(matchesPlayed, matchesLeft)) == null) {
      add(() -> requireNonNull(progress.getAndSet(null)).run());
    }
  }

  void end() {
    queue.add(Optional.empty());
  }

  void deliverUntilEnd() throws InterruptedException {
    for (Optional<Runnable> event = queue.take(); event.isPresent(); event = queue.take()) {
      event.get().run();
    }
  }

  private void add(Runnable event) {
    queue.add(Optional.of(event));
  }
}
