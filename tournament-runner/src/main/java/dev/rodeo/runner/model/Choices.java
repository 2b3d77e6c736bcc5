package dev.rodeo.runner.model;

import static java.util.Objects.requireNonNullElse;

import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.text.Term;
import dev.rodeo.runner.support.text.Wording;
import dev.rodeo.spi.Rules;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The settings that a caller has chosen. Each is null until then, and is taken from elsewhere. */
public final class Choices {
  private static final int SEED_BYTES = 16;

  /** The matches of each pairing before any is given more for a goal. */
  private static final long DEFAULT_START = 20;

  private @Nullable Rules rules;
  private @Nullable String seed;
  private @Nullable Secrets secrets;
  private @Nullable Integer maxTurns;
  private @Nullable Long matches;
  private @Nullable Long record;
  private @Nullable Duration moveTime;
  private @Nullable Duration reserve;
  private @Nullable Duration prepareTime;
  private @Nullable Integer memoryMegabytes;
  private @Nullable Isolation isolation;
  private @Nullable LabelBy labelBy;
  private @Nullable Path roster;
  private @Nullable Boolean skill;
  private @Nullable RankBy rankBy;
  private @Nullable Integer places;
  private @Nullable Double margin;
  private @Nullable Duration timeLimit;

  public Choices rules(@Nullable Rules chosen) {
    rules = chosen;
    return this;
  }

  public Choices seed(@Nullable String chosen) {
    seed = chosen;
    return this;
  }

  public Choices secrets(@Nullable Secrets chosen) {
    secrets = chosen;
    return this;
  }

  public Choices maxTurns(@Nullable Integer chosen) {
    maxTurns = chosen;
    return this;
  }

  public Choices matches(@Nullable Long chosen) {
    matches = chosen;
    return this;
  }

  public Choices record(@Nullable Long chosen) {
    record = chosen;
    return this;
  }

  /** Zero turns the clock off. */
  public Choices moveTime(@Nullable Duration chosen) {
    moveTime = chosen;
    return this;
  }

  public Choices reserve(@Nullable Duration chosen) {
    reserve = chosen;
    return this;
  }

  public Choices prepareTime(@Nullable Duration chosen) {
    prepareTime = chosen;
    return this;
  }

  public Choices memoryMegabytes(@Nullable Integer chosen) {
    memoryMegabytes = chosen;
    return this;
  }

  public Choices isolation(@Nullable Isolation chosen) {
    isolation = chosen;
    return this;
  }

  public Choices labelBy(@Nullable LabelBy chosen) {
    labelBy = chosen;
    return this;
  }

  public Choices roster(@Nullable Path chosen) {
    roster = chosen;
    return this;
  }

  /** Returns the file that lists who should have handed in. It is not stored. */
  public Optional<Path> roster() {
    return Optional.ofNullable(roster);
  }

  public Choices skill(@Nullable Boolean chosen) {
    skill = chosen;
    return this;
  }

  public Choices rankBy(@Nullable RankBy chosen) {
    rankBy = chosen;
    return this;
  }

  public Choices places(@Nullable Integer chosen) {
    places = chosen;
    return this;
  }

  public Choices margin(@Nullable Double chosen) {
    margin = chosen;
    return this;
  }

  public Choices timeLimit(@Nullable Duration chosen) {
    timeLimit = chosen;
    return this;
  }

  /** Returns how long this call may play towards its goal. It is not stored. */
  public Optional<Duration> timeLimit() {
    return Optional.ofNullable(timeLimit);
  }

  /** Refuses choices that mean nothing with these settings. */
  public void checkAgainst(Settings settings, Wording wording) {
    if (roster != null && settings.labelBy().orElse(LabelBy.STUDENT) != LabelBy.STUDENT) {
      throw new BadInputException(
          "%s applies only with %s, but the labels are by %s. Change that, or leave it out."
              .formatted(
                  wording.of(Term.ROSTER),
                  wording.of(Term.LABEL_BY, LabelBy.STUDENT),
                  settings.labelBy().orElseThrow()));
    }
    if (settings.goal().isEmpty() && (margin != null || timeLimit != null)) {
      throw new BadInputException(
          "%s applies only with %s. Add that, or leave it out."
              .formatted(
                  wording.of(margin != null ? Term.MARGIN : Term.TIME_LIMIT),
                  wording.of(Term.UNTIL_CLEAR)));
    }
  }

  /**
   * Returns the settings, with a default for each that was not chosen. The default seed is new at
   * each call.
   */
  public Settings orDefaults() {
    byte[] random = new byte[SEED_BYTES];
    new SecureRandom().nextBytes(random);
    Game game =
        new Game(
            Rules.parse("classic"),
            Game.DEFAULT_MAX_TURNS,
            Secrets.CHOSEN,
            HexFormat.of().formatHex(random));
    return over(
        new Settings(
            game,
            Settings.defaultMatches(1),
            OptionalLong.empty(),
            BotLimits.DEFAULT,
            Optional.empty(),
            Optional.empty(),
            SkillSettings.DEFAULT));
  }

  /**
   * Chooses what a new league has by default: dealt secrets, as entrants can study each other
   * between rounds.
   */
  public Choices forLeague() {
    secrets = requireNonNullElse(secrets, Secrets.DEALT);

    return this;
  }

  /** Returns the matches for each pairing, in a field of so many. */
  public long matchesAmong(int pairings) {
    return requireNonNullElse(
        matches,
        Math.min(
            Settings.defaultMatches(pairings), places == null ? Long.MAX_VALUE : DEFAULT_START));
  }

  /** Returns the settings as chosen, and otherwise as in the base. */
  public Settings over(Settings base) {
    Game game = base.game();
    BotLimits limits = base.limits();
    return new Settings(
        new Game(
            requireNonNullElse(rules, game.rules()),
            requireNonNullElse(maxTurns, game.maxTurns()),
            requireNonNullElse(secrets, game.secrets()),
            requireNonNullElse(seed, game.seed())),
        requireNonNullElse(matches, base.matches()),
        record == null ? base.record() : OptionalLong.of(record),
        new BotLimits(
            moveTime == null
                ? limits.moveTime()
                : Optional.of(moveTime).filter(time -> !time.isZero()),
            requireNonNullElse(reserve, limits.reserve()),
            requireNonNullElse(prepareTime, limits.prepareTime()),
            requireNonNullElse(memoryMegabytes, limits.memoryMegabytes())),
        // A results folder may be a stranger's, so it cannot lower the level.
        Optional.ofNullable(isolation).or(() -> base.isolation().filter(Isolation.SANDBOX::equals)),
        Optional.ofNullable(labelBy).or(base::labelBy),
        new SkillSettings(
            requireNonNullElse(skill, base.skill().isOn()),
            Optional.ofNullable(rankBy).or(base.skill()::rankBy)),
        goal(base.goal()),
        base.disqualification());
  }

  private Optional<Goal> goal(Optional<Goal> base) {
    return Optional.ofNullable(places)
        .or(() -> base.map(Goal::places))
        .map(
            count ->
                new Goal(
                    count,
                    requireNonNullElse(
                        margin, base.map(Goal::margin).orElse(Goal.DEFAULT_MARGIN))));
  }
}
