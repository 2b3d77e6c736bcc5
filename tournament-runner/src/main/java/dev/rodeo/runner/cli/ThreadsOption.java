package dev.rodeo.runner.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --threads}. */
final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Converters.ToThreads.class,
      description = "Threads to work on. Default: one for each core.")
  @Nullable Integer given;

  OptionalInt chosen() {
    return given == null ? OptionalInt.empty() : OptionalInt.of(given);
  }
}
