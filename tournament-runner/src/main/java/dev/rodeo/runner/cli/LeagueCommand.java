package dev.rodeo.runner.cli;

import com.google.common.collect.Sets;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.model.LeagueState;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.tools.check.Checker;
import dev.rodeo.runner.tools.league.EntrantChange;
import dev.rodeo.runner.tools.league.League;
import dev.rodeo.runner.tournament.Tournament;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rodeo league}. */
@Command(
    name = "league",
    header = "Keep a league: take in new versions, and play only what has changed.",
    description =
        "It makes DIR, or brings it up to date. Each call that changes it is a round, which stays in DIR/rounds. A league"
            + " remembers its options, but for --roster, --check, --watch, --time-limit and --threads. Unlike run, it deals the secrets and ranks by skill, unless it is first told otherwise.%n",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      EntryHelp.TEXT,
      "Examples:",
      "  rodeo league term week3.zip --until-clear all",
      "  rodeo league ladder target/my-bot.jar --keep 5 --watch"
    })
final class LeagueCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "DIR", description = "The league's folder.")
  Path folder = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "ENTRY",
      description = "The entrants as they are now. One that is absent stays.")
  final List<String> entries = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "N",
      converter = ToKept.class,
      description =
          "Versions of each entrant that play on, the earlier ones as NAME~1, NAME~2... Default: 1.")
  @Nullable Integer keep;

  @Option(
      names = "--withdraw",
      paramLabel = "LABEL",
      description = "Take this entrant out. Repeatable.")
  final List<String> withdrawals = new ArrayList<>();

  @Option(names = "--watch", description = "Go on, and take in each change to the entries' files.")
  boolean watch;

  @Option(
      names = "--check",
      description = "Run rodeo check on each new version, for its page of feedback.")
  boolean check;

  @Mixin final TournamentOptions options = new TournamentOptions();

  static final class ToKept implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) Converters.wholeNumber(text, 1, LeagueState.MOST_KEPT);
    }
  }

  @Override
  public Set<String> storedKeys() {
    return Files.exists(new ResultsFolder(folder).record())
        ? Sets.union(TournamentOptions.STORED, Set.of("keep"))
        : Set.of();
  }

  @Override
  public int run(Services services) {
    Terminal terminal = services.terminal();
    League league =
        new League(
            folder,
            options.choices(),
            entries,
            options.gauntlet,
            keep == null ? OptionalInt.empty() : OptionalInt.of(keep),
            withdrawals,
            check ? Optional.of(Checker::describe) : Optional.empty());
    Context context = services.context(options.threads.chosen());
    Consumer<EntrantChange> listener = change -> change.tell(terminal::say, terminal::warn);
    if (!watch) {
      return TournamentScreen.play(league.open(context, listener), services);
    }
    Screen screen = new Screen(services);
    league.watch(context, listener, screen);
    return screen.status;
  }

  private static final class Screen implements League.Watcher {
    private final Services services;
    private int status;

    Screen(Services services) {
      this.services = services;
    }

    @Override
    public boolean play(Tournament tournament) {
      status = TournamentScreen.play(tournament, services);
      return status == ExitStatus.DONE;
    }

    @Override
    public void refused(BadInputException cause) {
      cause.problems().forEach(services.terminal()::error);
    }

    @Override
    public void waits() {
      services.terminal().say("Watching for changes. Ctrl-C ends it.");
    }
  }
}
