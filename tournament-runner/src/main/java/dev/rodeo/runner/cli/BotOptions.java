package dev.rodeo.runner.cli;

import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.Isolation;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how bots are run. Each is null unless it was given. */
final class BotOptions implements Chooser {
  @Option(
      names = "--isolation",
      paramLabel = "LEVEL",
      converter = Converters.ToIsolation.class,
      description =
          "none, process or sandbox, for all bots. Default: the sandbox, for all but the bundled bots.")
  @Nullable Isolation isolation;

  @Option(
      names = "--move-time",
      paramLabel = "TIME",
      converter = Converters.ToMoveTime.class,
      description = "The limit for a move, such as 50ms, or off.  Default: 1s.")
  @Nullable Duration moveTime;

  @Option(
      names = "--reserve",
      paramLabel = "TIME",
      converter = Converters.ToReserve.class,
      description =
          "What a bot's moves may overrun by in each match; 0 makes the clock strict. Default: 1s.")
  @Nullable Duration reserve;

  @Option(
      names = "--prepare-time",
      paramLabel = "TIME",
      converter = Converters.ToTime.class,
      description = "The limit for a bot to start and prepare. Default: 60s.")
  @Nullable Duration prepareTime;

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = Converters.ToMegabytes.class,
      description = "The limit for each bot process. Default: 512m.")
  @Nullable Integer memory;

  @Override
  public void choose(Choices choices) {
    choices
        .isolation(isolation)
        .moveTime(moveTime)
        .reserve(reserve)
        .prepareTime(prepareTime)
        .memoryMegabytes(memory);
  }
}
