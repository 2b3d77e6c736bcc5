package dev.rodeo.runner.cli;

import com.google.common.collect.ImmutableSet;
import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.RankBy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code run}, {@code resume} and {@code league} share. */
final class TournamentOptions {
  /**
   * The keys for which a results folder has values of its own. Isolation is not one, as only the
   * user may lower it.
   */
  static final ImmutableSet<String> STORED =
      ImmutableSet.of(
          "matches",
          "record",
          "rules",
          "seed",
          "secrets",
          "max-turns",
          "move-time",
          "reserve",
          "prepare-time",
          "memory",
          "label-by",
          "skill",
          "rank-by",
          "until-clear",
          "margin");

  @Option(
      names = "--matches",
      paramLabel = "N",
      converter = Converters.ToMatches.class,
      description =
          "Matches for each pairing; even. Default: 2,000, or fewer if that would pass two million in all.")
  @Nullable Long matches;

  @Option(
      names = "--gauntlet",
      paramLabel = "ENTRY",
      description =
          "Play this entry against the others only, and those not against each other. Repeatable.")
  final List<String> gauntlet = new ArrayList<>();

  @Option(
      names = "--record",
      paramLabel = "N|all",
      converter = Converters.ToRecord.class,
      description =
          "Keep each pairing's first N matches move by move. Default: 100, fewer in a large field.")
  @Nullable Long record;

  @Option(
      names = "--rank-by",
      paramLabel = "score|skill",
      converter = ToRankBy.class,
      description =
          "The figure that ranks and Elo follow. Default: skill, the score with the luck taken out.")
  @Nullable RankBy rankBy;

  @Mixin final GoalOptions goal = new GoalOptions();
  @Mixin final SkillOption skill = new SkillOption();
  @Mixin final GameOptions game = new GameOptions();
  @Mixin final SecretsOption secrets = new SecretsOption();
  @Mixin final LabelOption labels = new LabelOption();
  @Mixin final RosterOption roster = new RosterOption();
  @Mixin final ThreadsOption threads = new ThreadsOption();
  @Mixin final BotOptions bots = new BotOptions();

  static final class ToRankBy implements ITypeConverter<RankBy> {
    @Override
    public RankBy convert(String text) {
      return Converters.choice(RankBy.class, text);
    }
  }

  Choices choices() {
    return Chooser.all(goal, skill, game, secrets, labels, roster, bots)
        .matches(matches)
        .record(record)
        .rankBy(rankBy);
  }
}
