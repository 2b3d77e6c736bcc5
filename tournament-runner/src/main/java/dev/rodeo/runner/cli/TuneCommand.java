package dev.rodeo.runner.cli;

import com.google.common.collect.Lists;
import dev.rodeo.runner.entry.Sweeps;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.support.failure.InputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rodeo tune}. */
@Command(
    name = "tune",
    header = "Find the best values for a bot's parameters.",
    description =
        "Write 1..50 for whole numbers, 0.0..2.0 for real ones, and {a,b} for a choice. Put the entry in quotes, or the shell will take the braces apart.%n",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      EntryHelp.TEXT,
      "Examples:",
      "  rodeo tune 'MyBot.java@tries=1..50,measure={parts,entropy}'",
      "  rodeo tune 'bot.py@weight=0.0..2.0' knuth --time-limit 5m --out tuning"
    })
final class TuneCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "BOT@RANGES",
      description = "The bot, with a range for each parameter to tune.")
  String bot = "";

  @Parameters(
      index = "1..*",
      paramLabel = "OPPONENT",
      description = "Whom it plays. Default: itself, with its own defaults.")
  final List<String> opponents = new ArrayList<>();

  @Mixin final FormatOption format = new FormatOption();

  @Override
  public int run(Settings settings, Services services) {
    String name = bot.substring(0, Sweeps.start(bot).orElse(bot.length())) + "@";
    if (opponents.stream()
        .anyMatch(
            other ->
                other.startsWith(name)
                    && (other.contains("..") || !bot.matches(".*(\\.\\.|\\{).*")))) {
      throw new InputException(
          "the shell seems to have taken the braces in "
              + name
              + "... apart. Put the whole entry in quotes.");
    }
    Terminal terminal = services.terminal();
    services.showTuningWith(
        tuning -> {
          if (format.isCsv()) {
            tuning.problems().forEach(terminal::warn);
          }
          terminal.print(format.isCsv() ? tuning.csv() : "\n" + tuning.text());
        });
    Subcommand.configure(
            services.rodeo().tune(), settings, Lists.asList(bot, opponents.toArray(String[]::new)))
        .play();
    return ExitStatus.DONE;
  }
}
