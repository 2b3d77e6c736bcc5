package dev.rodeo.testkit;

import static java.util.Objects.requireNonNull;

import dev.rodeo.engine.luck.LuckMeter;
import dev.rodeo.engine.referee.Match;
import dev.rodeo.engine.referee.MatchDriver;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.SeededRandom;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.engine.referee.StandIn;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/**
 * Plays a bot before the tournaments' own referee, from a test in any framework. An arena is
 * immutable.
 *
 * <pre>{@code
 * Arena arena = Arena.of(MyBot::new);
 * assertTrue(arena.play(200).skill() > 0.45);
 * assertTrue(arena.solve(Code.parse("3219")).size() <= 9);
 * }</pre>
 *
 * <p>Each call of {@code play} or {@code solve} makes a new bot and takes it through the
 * {@linkplain Bot life cycle}. The same call gives the same result, if the bots draw only on the
 * match's random stream and keep nothing in static fields that changes their moves.
 *
 * <p>If either bot throws, declines the rules or plays an illegal code, the call throws an {@link
 * AssertionError}. Its message shows the match so far, and its cause is the bot's exception, if
 * any.
 *
 * <p>Bots run on the caller's thread, in the caller's class loader, with no limit on time or
 * memory. So breakpoints work, and two bots of one class share its static fields.
 */
public final class Arena {
  private static final int DEFAULT_MAX_TURNS = 100;

  private final Supplier<? extends Bot> bot;
  private final Map<String, String> parameters;
  private final Rules rules;
  private final long seed;
  private final int maxTurns;
  private final boolean dealsSecrets;

  private Arena(
      Supplier<? extends Bot> bot,
      Map<String, String> parameters,
      Rules rules,
      long seed,
      int maxTurns,
      boolean dealsSecrets) {
    this.maxTurns = maxTurns;
    this.dealsSecrets = dealsSecrets;
    this.bot = requireNonNull(bot, "bot");
    this.parameters = parameters;
    this.rules = requireNonNull(rules, "rules");
    this.seed = seed;
  }

  /**
   * Returns an arena for the bot that this makes, with classic rules, 100 guesses each, seed 0 and
   * no parameters.
   */
  public static Arena of(Supplier<? extends Bot> bot) {
    return new Arena(bot, Map.of(), Rules.parse("classic"), 0, DEFAULT_MAX_TURNS, false);
  }

  /** Returns an arena like this one, with other rules. */
  public Arena withRules(Rules rules) {
    return new Arena(bot, parameters, rules, seed, maxTurns, dealsSecrets);
  }

  /** Returns an arena like this one, in which the players get other secrets and random streams. */
  public Arena withSeed(long seed) {
    return new Arena(bot, parameters, rules, seed, maxTurns, dealsSecrets);
  }

  /** Returns an arena like this one, which passes these to the bot's {@link Bot#configure}. */
  public Arena withParameters(Map<String, String> parameters) {
    return new Arena(bot, Map.copyOf(parameters), rules, seed, maxTurns, dealsSecrets);
  }

  /** Returns an arena like this one, in which a match is drawn after so many guesses each. */
  public Arena withMaxTurns(int maxTurns) {
    return new Arena(bot, parameters, rules, seed, maxTurns, dealsSecrets);
  }

  /** Returns an arena like this one, in which no player chooses its secret, as in a league. */
  public Arena withDealtSecrets() {
    return new Arena(bot, parameters, rules, seed, maxTurns, true);
  }

  /**
   * Plays as {@link #play(int, Supplier)} does, against a sparring bot. That bot guesses a random
   * code that fits every answer, or any random code if the rules have too many to {@linkplain
   * dev.rodeo.toolkit.Candidates#canList list}.
   */
  public Results play(int matches) {
    return play(matches, SparringBot::new);
  }

  /**
   * Plays against another bot, which gets no parameters. A player that does not choose its secret
   * is dealt one. This arena's bot moves first in the first match, and then the start alternates.
   *
   * @throws IllegalArgumentException if {@code matches} is not positive
   * @throws AssertionError if either bot fails
   */
  public Results play(int matches, Supplier<? extends Bot> opponent) {
    return play(matches, opponent, Map.of());
  }

  /**
   * Plays as {@link #play(int, Supplier)} does, against a bundled bot such as {@code knuth} or
   * {@code knuth@relabel=false}. Their JAR, {@code rodeo-bots}, must be on the class path.
   *
   * @throws IllegalArgumentException if there is no such bot
   */
  public Results play(int matches, String bundled) {
    NamedOpponent opponent = NamedOpponent.parse(bundled);
    return play(matches, opponent::create, opponent.parameters());
  }

  private Results play(
      int matches, Supplier<? extends Bot> opponent, Map<String, String> theirParameters) {
    if (matches < 1) {
      throw new IllegalArgumentException("matches must be positive, but is " + matches);
    }
    WatchedBot mine = WatchedBot.start("the bot", bot, parameters, rules);
    WatchedBot theirs =
        WatchedBot.start(
            "the opponent", requireNonNull(opponent, "opponent"), theirParameters, rules);
    Random seeds = new SeededRandom(seed);
    LuckMeter luck = LuckMeter.canMeasure(rules) ? new LuckMeter(rules, maxTurns) : null;
    SkillTally worth = new SkillTally();
    int wins = 0;
    int draws = 0;
    for (int index = 0; index < matches; index++) {
      Side side = index % 2 == 0 ? Side.FIRST : Side.SECOND;
      WatchedBot first = side == Side.FIRST ? mine : theirs;
      WatchedBot second = side == Side.FIRST ? theirs : mine;
      MatchResult result = MatchDriver.play(newMatch(seeds, Optional.empty()), first, second);
      int number = index + 1;
      Supplier<String> story =
          () ->
              setting("Match " + number)
                  + new Transcript(rules).of(result, first.label(), second.label());
      first.requireNoFault(result, Side.FIRST, story);
      second.requireNoFault(result, Side.SECOND, story);
      Outcome outcome = result.outcome(side);
      wins += outcome == Outcome.WIN ? 1 : 0;
      draws += outcome == Outcome.DRAW ? 1 : 0;
      worth.add(
          side,
          points(outcome) - (luck == null ? 0 : luck.of(result) * (side == Side.FIRST ? 1 : -1)));
    }
    return new Results(wins, draws, matches - wins - draws, worth);
  }

  /**
   * Plays one match of a tournament again. {@code rodeo replay} prints this call, ready to paste.
   * The opponent makes the guesses that it made then, and after those it always misses.
   *
   * @param stream the seed of the bot's random stream
   * @param ownSecret what the bot is dealt, unless it chooses its secret
   * @param target the opponent's secret
   * @throws AssertionError if the bot fails
   */
  public Results replay(
      boolean movesFirst, long stream, String ownSecret, String target, String... opponentGuesses) {
    Side side = movesFirst ? Side.FIRST : Side.SECOND;
    Code own = rules.parseCode(ownSecret);
    Code sought = rules.parseCode(target);
    Match match =
        dealt(new Match(rules, maxTurns, stream, stream, each -> each == side ? own : sought));
    WatchedBot mine = WatchedBot.start("the bot", bot, parameters, rules);
    StandIn opponent =
        new StandIn(
            view -> {
              int turn = view.myTurns().size();
              if (!view.hasSecret()) {
                return sought;
              }
              return turn < opponentGuesses.length
                  ? rules.parseCode(opponentGuesses[turn])
                  : StandIn.miss(rules, match.view(side).secret(), view.random());
            });
    MatchResult result =
        MatchDriver.play(match, movesFirst ? mine : opponent, movesFirst ? opponent : mine);
    mine.requireNoFault(
        result,
        side,
        () ->
            "The match, rules "
                + rules
                + ":"
                + new Transcript(rules)
                    .of(
                        result,
                        movesFirst ? mine.label() : "the opponent",
                        movesFirst ? "the opponent" : mine.label()));
    Outcome outcome = result.outcome(side);
    SkillTally worth = new SkillTally();
    worth.add(side, points(outcome));
    return new Results(
        outcome == Outcome.WIN ? 1 : 0,
        outcome == Outcome.DRAW ? 1 : 0,
        outcome == Outcome.LOSS ? 1 : 0,
        worth);
  }

  /**
   * Has the bot find one secret, moving first against an opponent that always misses. Returns its
   * guesses with their answers as an unmodifiable list, of which the last is the secret.
   *
   * @throws IllegalArgumentException if the rules do not allow the secret
   * @throws AssertionError if the bot fails, or runs out of guesses
   */
  public List<Turn> solve(Code secret) {
    if (!rules.isValid(secret)) {
      throw new IllegalArgumentException(
          secret + " is not a code of " + rules + "; give another secret, or call withRules");
    }
    WatchedBot solver = WatchedBot.start("the bot", bot, parameters, rules);
    Match match = newMatch(new SeededRandom(seed), Optional.of(secret));
    StandIn keeper =
        new StandIn(
            view ->
                view.hasSecret()
                    ? StandIn.miss(rules, match.view(Side.FIRST).secret(), view.random())
                    : secret);
    MatchResult result = MatchDriver.play(match, solver, keeper);
    Supplier<String> story =
        () ->
            setting("Solving " + rules.format(secret))
                + new Transcript(rules).ofFirst(result, solver.label());
    solver.requireNoFault(result, Side.FIRST, story);
    List<Turn> turns = List.copyOf(result.firstTurns());
    if (!turns.get(turns.size() - 1).guess().equals(secret)) {
      throw new AssertionError(
          solver.label() + " did not find the secret in " + maxTurns + " guesses\n" + story.get());
    }
    return turns;
  }

  private Match newMatch(Random seeds, Optional<Code> secondSecret) {
    Code first = rules.randomCode(seeds);
    Code second = secondSecret.orElse(rules.randomCode(seeds));
    return dealt(
        new Match(
            rules,
            maxTurns,
            seeds.nextLong(),
            seeds.nextLong(),
            side -> side == Side.FIRST ? first : second));
  }

  private Match dealt(Match match) {
    if (dealsSecrets) {
      match.deal();
      match.deal();
    }
    return match;
  }

  private static double points(Outcome outcome) {
    return switch (outcome) {
      case WIN -> 1;
      case DRAW -> 0.5;
      case LOSS -> 0;
    };
  }

  private String setting(String what) {
    return what + ", rules " + rules + ", seed " + seed + ":";
  }
}
