package dev.rodeo.runner.cli;

import dev.rodeo.runner.results.Exporter;
import dev.rodeo.runner.results.Publication;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.results.standings.Standings;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.text.SafeText;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rodeo report}. */
@Command(
    name = "report",
    header = "Write a results folder's CSVs and report again, or pages for others.",
    description = "It also works while the tournament is being played.%n",
    footer = {
      "",
      "Examples:",
      "  rodeo report week3 --excel",
      "  rodeo report week3 --public site --feedback feedback --anonymous"
    })
final class ReportCommand implements Subcommand {
  @Parameters(paramLabel = "DIR", description = "The results folder.")
  Path path = Path.of("");

  @Option(
      names = "--excel",
      description =
          "Start each CSV with a byte order mark, so that Excel reads names in any script.")
  boolean excel;

  @Option(
      names = "--public",
      paramLabel = "OUT",
      description = "Write a site that is safe to publish, without the seed, matches or errors.")
  @Nullable Path site;

  @Option(
      names = "--feedback",
      paramLabel = "OUT",
      description = "Write a private page for each entrant, and marks.csv.")
  @Nullable Path feedback;

  @Option(
      names = "--anonymous",
      description = "Show lasting aliases on those pages. The key is aliases.csv, in DIR.")
  boolean anonymous;

  @Override
  public int run(Services services) {
    ResultsFolder folder = ResultsFolder.existing(path);
    if (site != null || feedback != null) {
      new Publication(Optional.ofNullable(site), Optional.ofNullable(feedback), anonymous, excel)
          .write(folder, services.context(OptionalInt.empty()))
          .forEach(line -> services.terminal().print(SafeText.line(line) + "\n"));
      return ExitStatus.DONE;
    }
    if (anonymous) {
      throw new BadInputException(
          "--anonymous is for the pages that others see. Add --public OUT or --feedback OUT.");
    }
    Standings standings = Exporter.report(folder, services.context(OptionalInt.empty()), excel);
    TournamentScreen.show(standings, folder, services.terminal());
    services.terminal().say("Played with seed " + standings.settings().game().seed());
    if (!standings.isFinal()) {
      services.terminal().say("If it is not running, finish it with: " + folder.resumeCommand());
    }
    return ExitStatus.DONE;
  }
}
