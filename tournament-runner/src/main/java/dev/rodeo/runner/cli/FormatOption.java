package dev.rodeo.runner.cli;

import java.util.Locale;
import picocli.CommandLine.Option;

/** {@code --format}, for commands that print text or CSV. */
final class FormatOption {
  enum Format {
    TABLE,
    CSV;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--format",
      paramLabel = "table|csv",
      description = "Text to read (the default), or a CSV row for each bot.")
  Format format = Format.TABLE;

  boolean isCsv() {
    return format == Format.CSV;
  }
}
