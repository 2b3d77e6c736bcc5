package dev.rodeo.runner.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --round}. */
final class RoundOption {
  @Option(
      names = "--round",
      paramLabel = "N",
      converter = Counts.UpToAMillion.class,
      description = "Take this round as it was. Default: the latest.")
  @Nullable Integer given;

  OptionalInt number() {
    return given == null ? OptionalInt.empty() : OptionalInt.of(given);
  }
}
