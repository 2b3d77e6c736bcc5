package dev.rodeo.runner.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** {@code --label-by}. */
final class LabelOption {
  enum LabelBy {
    NAME,
    FILE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static final class ToLabelBy implements ITypeConverter<LabelBy> {
    @Override
    public LabelBy convert(String text) {
      return Converters.choice(LabelBy.class, text);
    }
  }

  @Option(
      names = "--label-by",
      paramLabel = "name|file",
      converter = ToLabelBy.class,
      description = "Label bots by their own names (the default), or by their files or subfolders.")
  @Nullable LabelBy given;

  boolean byFile(boolean otherwise) {
    return given == null ? otherwise : given == LabelBy.FILE;
  }
}
