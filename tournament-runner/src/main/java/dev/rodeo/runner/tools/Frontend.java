package dev.rodeo.runner.tools;

import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.results.standings.Leaderboard;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.text.Wording;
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
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Whoever the API works for. A Java program gets the API's own; the command line is a listener that
 * is also one of these, so that it can draw on a terminal, catch Ctrl-C and name its options.
 */
public interface Frontend {
  /** Does work that needs a context. */
  <T> T run(
      OptionalInt threads,
      Map<String, Supplier<? extends Bot>> supplied,
      Function<Context, T> work);

  /** Does work that only reads text files. */
  <T> T read(Supplier<T> work);

  Wording wording();

  Backend backend();

  void tell(EntrantChange change);

  /** Says where a file has been written. */
  void report(String line);

  Leaderboard play(Tournament tournament);

  Leaderboard play(Duel duel);

  Tuning play(Tuner tuner);

  /**
   * Says that a league is up to date, or why the entries were refused, and that it waits for a
   * change.
   */
  void waits(Optional<InputException> refusal);
}
