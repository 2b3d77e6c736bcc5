package dev.rodeo.runner.cli;

import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.Goal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options for playing until the ranking is clear. Each is null unless it was given. */
final class GoalOptions implements Chooser {
  @Option(
      names = "--until-clear",
      paramLabel = "N|all",
      converter = ToPlaces.class,
      description =
          "After an even start of --matches (20), play on where it matters until each of the first N places is clear or level. In a gauntlet, these are the places of the N best challengers.")
  @Nullable Integer places;

  @Option(
      names = "--margin",
      paramLabel = "ELO",
      converter = ToMargin.class,
      description = "With --until-clear, bots closer than this are level. Default: 2.")
  @Nullable Double margin;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      converter = Converters.ToTime.class,
      description = "With --until-clear, stop playing after this long.")
  @Nullable Duration timeLimit;

  static final class ToPlaces implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) Converters.wholeNumberOrAll(text, 1, Goal.ALL);
    }
  }

  static final class ToMargin implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return Converters.decimal(text, Goal::isMargin, "a number from 0.1 to 400, such as 2.5");
    }
  }

  @Override
  public void choose(Choices choices) {
    choices.places(places).margin(margin).timeLimit(timeLimit);
  }
}
