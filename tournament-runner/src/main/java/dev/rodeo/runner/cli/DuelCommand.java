package dev.rodeo.runner.cli;

import dev.rodeo.runner.model.Settings;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code rodeo duel}. */
@Command(
    name = "duel",
    header = "Play two bots until a sequential test can say if the first is stronger.",
    description = "The test weighs a lead of --elo1 for NEW over OLD against one of --elo0.%n",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      EntryHelp.TEXT,
      "Examples:",
      "  rodeo duel new.jar old.jar",
      "  rodeo duel simpler.jar old.jar --elo0 -3 --elo1 0    (is it no worse?)"
    })
final class DuelCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "NEW", description = "The entry whose lead is tested.")
  String challenger = "";

  @Parameters(index = "1", paramLabel = "OLD", description = "The entry to measure it against.")
  String holder = "";

  @Override
  public int run(Settings settings, Services services) {
    return ExitStatus.ofVerdict(
        Subcommand.configure(services.rodeo().duel(), settings, List.of(challenger, holder))
            .play()
            .lead()
            .isPresent());
  }
}
