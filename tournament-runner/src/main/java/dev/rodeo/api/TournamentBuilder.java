package dev.rodeo.api;

import static java.util.Objects.requireNonNull;

import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.model.Goal;
import dev.rodeo.runner.model.LeagueState;
import dev.rodeo.runner.results.Destination;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.support.failure.InterruptionException;
import dev.rodeo.runner.tools.league.League;
import dev.rodeo.runner.tournament.LateEntries;
import dev.rodeo.runner.tournament.LocalBackend;
import dev.rodeo.runner.tournament.NewTournament;
import dev.rodeo.runner.tournament.Resumption;
import dev.rodeo.runner.tournament.Tournament;
import dev.rodeo.spi.Bot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** A tournament, new or stored, or a league's round, that is yet to be played. */
public final class TournamentBuilder extends PlayBuilder<TournamentBuilder> {
  private final Optional<Path> stored;
  private final boolean isLeague;
  private final List<String> withdrawals = new ArrayList<>();
  private OptionalInt keep = OptionalInt.empty();
  private final List<String> gauntlet = new ArrayList<>();
  private boolean replace;

  TournamentBuilder(Calls calls, Optional<Path> stored, boolean isLeague) {
    super(calls);
    this.isLeague = isLeague;
    this.stored = stored;
  }

  /**
   * Sets the matches for each pairing, an even number; 2,000 by default, or fewer in a large field.
   */
  public TournamentBuilder matches(long matches) {
    BadInputException.checkMatches("matches", matches);
    choices.matches(matches);
    return this;
  }

  /**
   * After an even start of {@link #matches}, 20 by default, plays on where it matters until each of
   * so many first places is clear or level. A number beyond the field's size means all.
   */
  public TournamentBuilder untilClear(int places) {
    BadInputException.checkRange("untilClear", places, 1, Integer.MAX_VALUE);
    choices.places(Math.min(places, Goal.ALL));
    return this;
  }

  /**
   * Sets how close in Elo two bots must be to count as level for {@link #untilClear}; 2 by default.
   */
  public TournamentBuilder margin(double elo) {
    BadInputException.check(Goal.isMargin(elo), "margin", elo, "a number from 0.1 to 400");
    choices.margin(elo);
    return this;
  }

  /**
   * Makes {@link #untilClear} stop playing after this long. A results folder can then be resumed.
   */
  public TournamentBuilder timeLimit(Duration time) {
    choices.timeLimit(checked("timeLimit", time));
    return this;
  }

  /** Sets the figure that ranks and Elo follow; skill by default. */
  public TournamentBuilder rankBy(RankBy figure) {
    choices.rankBy(dev.rodeo.runner.model.RankBy.valueOf(figure.name()));
    return this;
  }

  /**
   * Names a CSV file of who should have handed in, so that each has a row. It implies {@link
   * LabelBy#STUDENT}.
   */
  public TournamentBuilder roster(Path file) {
    choices.roster(requireNonNull(file, "file"));
    return this;
  }

  /** Enters bots that play the others only, while those do not play each other. */
  public TournamentBuilder gauntlet(String entry) {
    gauntlet.add(named("gauntlet", entry));
    return this;
  }

  /**
   * Does as {@link #gauntlet(String)}, for a bot that {@link #enter(String, Supplier)} would take.
   */
  public TournamentBuilder gauntlet(String label, Supplier<? extends Bot> bot) {
    gauntlet.add(supply("gauntlet", label, bot));
    return this;
  }

  /**
   * On resuming, lets each entry with an alias or a label take the place of the stored bot of that
   * label. That holds for every object that is entered, as nothing shows whether one has changed.
   */
  public TournamentBuilder replace() {
    BadInputException.check(
        stored.isPresent() && !isLeague,
        "replace",
        "",
        "it after resume(), as a new tournament has no bot to replace, and a league does so unasked");
    replace = true;
    return this;
  }

  /** In a league, sets how many versions of each entrant play on; one by default. */
  public TournamentBuilder keep(int versions) {
    BadInputException.check(
        isLeague, "keep", versions, "it after league(), as only a league has versions");
    BadInputException.checkRange("keep", versions, 1, LeagueState.MOST_KEPT);
    keep = OptionalInt.of(versions);
    return this;
  }

  /** Takes an entrant out of a league. */
  public TournamentBuilder withdraw(String label) {
    BadInputException.check(
        isLeague,
        "withdraw",
        '"' + label + '"',
        "it after league(), as only a league has entrants");
    withdrawals.add(label);
    return this;
  }

  /** Plays all that is missing. {@link Rodeo} tells what it throws. */
  public Standings play() {
    if (stored.isPresent() && (out.isPresent() || overwrite)) {
      throw new BadInputException(
          List.of(
              (isLeague ? "league()" : "resume()")
                  + " goes on in its own folder. Leave out() and overwrite() out."));
    }
    return call(
        (context, progress) -> {
          Tournament tournament = open(context);
          try {
            return new Standings(tournament.play(progress));
          } catch (InterruptionException e) {
            if (tournament.isKept()) {
              // This brings the partial ranking up to date.
              tournament.standingsSoFar();
            }
            throw e;
          }
        });
  }

  private Tournament open(Context context) {
    if (isLeague) {
      return new League(
              stored.orElseThrow(), choices, entries, gauntlet, keep, withdrawals, Optional.empty())
          .open(context, change -> change.tell(context.messages()));
    }
    return stored.isPresent()
        ? new Resumption(
                ResultsFolder.existing(stored.get()),
                choices,
                new LateEntries(entries, gauntlet, replace, context))
            .open(context, new LocalBackend())
        : new NewTournament(
                choices,
                admission -> admission.forTournament(entries, gauntlet),
                Destination.keptIfNamed(out, overwrite, context))
            .open(context, new LocalBackend());
  }
}
