package dev.rodeo.runner.cli;

import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.results.Destination;
import dev.rodeo.runner.tournament.NewTournament;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rodeo run}. */
@Command(
    name = "run",
    header = "Play a round robin and write the rankings.",
    description = "Given fewer than two bots, the bundled ones join.%n",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      EntryHelp.TEXT,
      "Examples:",
      "  rodeo run my.jar knuth entropy --matches 20000",
      "  rodeo run old=v1.jar new=v2.jar --rules mastermind --seed 7",
      "  rodeo run --gauntlet 'my.jar@depth={1,2,3}' bundled",
      "  rodeo run submissions.zip --out week3"
    })
final class RunCommand implements Subcommand {
  @Parameters(paramLabel = "ENTRY", description = "The bots to enter.")
  final List<String> entries = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The results folder. Default: a new one under results/.")
  @Nullable Path out;

  @Option(
      names = "--overwrite",
      description = "Replace the results in --out. Other files there stay.")
  boolean overwrite;

  @Mixin final TournamentOptions options = new TournamentOptions();

  @Override
  public int run(Services services) {
    Context context = services.context(options.threads.chosen());
    NewTournament request =
        new NewTournament(
            options.choices(),
            admission -> admission.forTournament(entries, options.gauntlet),
            Destination.kept(Optional.ofNullable(out), overwrite, context));
    return TournamentScreen.play(request.open(context, services.backend()), services);
  }
}
