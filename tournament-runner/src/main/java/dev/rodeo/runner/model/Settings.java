package dev.rodeo.runner.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import dev.rodeo.runner.support.text.Durations;
import dev.rodeo.runner.support.text.Term;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A tournament's settings, as they are stored with it.
 *
 * @param matches for each pairing, or with a goal for its start; even
 * @param record how many of each pairing's first matches are kept move by move; empty to let the
 *     size of the field decide
 * @param isolation empty for the default, which depends on the bot
 * @param labelBy empty for the default: by student in a class, and otherwise by name
 */
public record Settings(
    Game game,
    long matches,
    OptionalLong record,
    BotLimits limits,
    Optional<Isolation> isolation,
    Optional<LabelBy> labelBy,
    SkillSettings skill,
    Optional<Goal> goal,
    DisqualificationRule disqualification) {

  public static final long MOST_MATCHES = 1_000_000_000;
  public static final int MOST_THREADS = 1024;

  private static final long DEFAULT_MATCHES = 2_000;
  private static final long DEFAULT_MATCHES_IN_ALL = 2_000_000;
  private static final long DEFAULT_RECORD = 100;
  private static final long DEFAULT_RECORD_IN_ALL = 50_000;

  public Settings {
    checkArgument(matches > 0 && matches % 2 == 0, "matches must be positive and even");
  }

  /** Makes the settings of a new tournament with a fixed number of matches. */
  public Settings(
      Game game,
      long matches,
      OptionalLong record,
      BotLimits limits,
      Optional<Isolation> isolation,
      Optional<LabelBy> labelBy,
      SkillSettings skill) {
    this(
        game,
        matches,
        record,
        limits,
        isolation,
        labelBy,
        skill,
        Optional.empty(),
        DisqualificationRule.BY_CLEARING);
  }

  public RankBy rankBy() {
    return skill.rankBy().orElse(RankBy.SKILL);
  }

  public long pairs() {
    return matches / 2;
  }

  /**
   * Returns how many of each pairing's first matches are kept. It never grows with the field, so a
   * tournament that gains bots holds all that a fresh one would record.
   */
  public long recorded(int pairings) {
    return record.orElseGet(() -> share(DEFAULT_RECORD_IN_ALL, pairings, DEFAULT_RECORD));
  }

  /** Returns the settings that cannot change once a match is played, with their values as typed. */
  public ImmutableMap<Term, String> fixed() {
    ImmutableMap.Builder<Term, String> values = ImmutableMap.builder();
    values.put(Term.RULES, game.rules().toString());
    values.put(Term.SEED, game.seed());
    values.put(Term.SECRETS, game.secrets().toString());
    values.put(Term.MAX_TURNS, Integer.toString(game.maxTurns()));
    values.put(Term.MOVE_TIME, limits.moveTime().map(Durations::exact).orElse("off"));
    values.put(Term.RESERVE, Durations.exact(limits.reserve()));
    values.put(Term.PREPARE_TIME, Durations.exact(limits.prepareTime()));
    values.put(Term.MEMORY, limits.memoryMegabytes() + "m");
    labelBy.ifPresent(source -> values.put(Term.LABEL_BY, source.toString()));
    record.ifPresent(
        count -> values.put(Term.RECORD, count == MOST_MATCHES ? "all" : Long.toString(count)));
    return values.buildOrThrow();
  }

  /** Returns the matches for each pairing when the user has named no number. */
  static long defaultMatches(int pairings) {
    return share(DEFAULT_MATCHES_IN_ALL, pairings, DEFAULT_MATCHES);
  }

  public Settings withMatches(long newMatches) {
    return new Settings(
        game, newMatches, record, limits, isolation, labelBy, skill, goal, disqualification);
  }

  private static long share(long inAll, int pairings, long most) {
    return Longs.constrainToRange(inAll / Math.max(1, pairings) / 2 * 2, 2, most);
  }
}
