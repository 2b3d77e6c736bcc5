package dev.rodeo.runner.cli;

import dev.rodeo.api.Listener;
import dev.rodeo.api.Rodeo;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.results.standings.Standings;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.failure.StopSignal;
import dev.rodeo.runner.support.text.SafeText;
import dev.rodeo.runner.support.text.Wording;
import dev.rodeo.runner.tools.Frontend;
import dev.rodeo.runner.tools.duel.Duel;
import dev.rodeo.runner.tournament.Backend;
import dev.rodeo.runner.tournament.EntrantChange;
import dev.rodeo.runner.tournament.Tournament;
import dev.rodeo.spi.Bot;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What commands share, and their side of the API. The temporary folder is made only for those that
 * ask.
 */
final class Services implements Frontend, Listener, AutoCloseable {
  private final Terminal terminal;
  private final StopSignal stop;
  private final Backend backend;
  private @Nullable Context context;
  private volatile boolean owesStandings;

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
  public Standings play(Tournament tournament) {
    return TournamentScreen.play(tournament, this);
  }

  @Override
  public Standings play(Duel duel) {
    return DuelScreen.play(duel, this);
  }

  @Override
  public void waits(Optional<BadInputException> refusal) {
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
