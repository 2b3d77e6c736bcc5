package dev.rodeo.runner.cli;

import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.LabelBy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** {@code --label-by}. */
final class LabelOption implements Chooser {
  static final class ToLabelBy implements ITypeConverter<LabelBy> {
    @Override
    public LabelBy convert(String text) {
      return Converters.choice(LabelBy.class, text);
    }
  }

  @Option(
      names = "--label-by",
      paramLabel = "name|file|student",
      converter = ToLabelBy.class,
      description =
          "Label bots by their own names, by their files or subfolders, or by student, with one entry for each. Default: student for a course platform's download, else name.")
  @Nullable LabelBy given;

  @Override
  public void choose(Choices choices) {
    choices.labelBy(given);
  }
}
