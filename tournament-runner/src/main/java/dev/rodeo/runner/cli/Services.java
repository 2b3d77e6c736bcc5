package dev.rodeo.runner.cli;

import dev.rodeo.api.Listener;
import dev.rodeo.api.Rodeo;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.entry.Sweeps;
import dev.rodeo.runner.results.standings.Leaderboard;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.failure.StopSignal;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.SafeText;
import dev.rodeo.runner.support.text.Wording;
import dev.rodeo.runner.tools.Frontend;
import dev.rodeo.runner.tools.duel.Duel;
import dev.rodeo.runner.tools.tune.Tuner;
import dev.rodeo.runner.tools.tune.Tuning;
import dev.rodeo.runner.tournament.Backend;
import dev.rodeo.runner.tournament.EntrantChange;
import dev.rodeo.runner.tournament.Tournament;
import dev.rodeo.spi.Bot;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What commands share, and their side of the API. The temporary folder is made only for those that
 * ask.
 */
final class Services implements Frontend, Listener, AutoCloseable {
  private static final int STATUS_WIDTH = 76;

  private final Terminal terminal;
  private final StopSignal stop;
  private final Backend backend;
  private @Nullable Context context;
  private volatile boolean owesStandings;
  private Consumer<Tuning> showTuning = tuning -> {};

  Services(Terminal terminal, StopSignal stop, Backend backend) {
    this.backend = backend;
    this.terminal = terminal;
    this.stop = stop;
  }

  Terminal terminal() {
    return terminal;
  }

  StopSignal stop() {
    return stop;
  }

  /** Says that play begins, after which an interruption must leave time for the standings. */
  void beginPlay() {
    owesStandings = true;
  }

  boolean owesStandings() {
    return owesStandings;
  }

  void showTuningWith(Consumer<Tuning> printer) {
    showTuning = printer;
  }

  Rodeo rodeo() {
    return Rodeo.open(this);
  }

  @Override
  public <T> T run(
      OptionalInt threads,
      Map<String, Supplier<? extends Bot>> supplied,
      Function<Context, T> work) {
    return work.apply(context(threads));
  }

  @Override
  public <T> T read(Supplier<T> work) {
    return work.get();
  }

  @Override
  public Wording wording() {
    return Wording.COMMAND_LINE;
  }

  @Override
  public Backend backend() {
    return backend;
  }

  @Override
  public void tell(EntrantChange change) {
    if (change.isRejection()) {
      terminal.warn(change.line());
    } else {
      terminal.say(change.line());
    }
  }

  @Override
  public void report(String line) {
    terminal.print(SafeText.line(line) + "\n");
  }

  @Override
  public Leaderboard play(Tournament tournament) {
    return TournamentScreen.play(tournament, this);
  }

  @Override
  public Leaderboard play(Duel duel) {
    return DuelScreen.play(duel, this);
  }

  @Override
  public Tuning play(Tuner tuner) {
    beginPlay();
    terminal.say("Tuning, seed " + tuner.seed());
    StatusLine status = new StatusLine(terminal);
    Supplier<String> best =
        () ->
            tuner
                .soFar()
                .map(found -> "; best so far: " + Sweeps.suffix(found.parameters()).substring(1))
                .orElse("");
    try {
      return tuner.run(
          (played, left) -> {
            String count =
                Numbers.grouped(played) + " of " + Numbers.grouped(played + left) + " matches";
            status.offer(
                () -> SafeText.line(count + best.get(), STATUS_WIDTH),
                () -> "Played " + count + best.get());
          });
    } finally {
      // Also after Ctrl-C.
      tuner.soFar().ifPresent(showTuning);
      if (stop.isRaised() && tuner.soFar().isEmpty()) {
        terminal.note(
            "no setting has been tried to the end yet. With --time-limit, the trials are shorter.");
      }
    }
  }

  @Override
  public void waits(Optional<InputException> refusal) {
    refusal.ifPresent(cause -> cause.problems().forEach(terminal::error));
    terminal.say("Watching for changes. Ctrl-C ends it.");
  }

  /** Returns what it takes to start bots or to open a record. A command asks once. */
  Context context(OptionalInt threads) {
    context =
        new Context(new Context.Caller(terminal, Wording.COMMAND_LINE, stop), threads, Map.of());
    // The driver unpacks its native library there, where it is cleared up even after kill -9.
    System.getProperties().putIfAbsent("org.sqlite.tmpdir", context.scratch().folder().toString());
    return context;
  }

  /** Throws if anything that the command was to write is missing or out of date. */
  void checkWritten() {
    terminal.checkOutput();
    if (context != null) {
      context.heldFiles().check();
    }
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }
}
