package dev.rodeo.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Sets;
import dev.rodeo.engine.referee.SeededRandom;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchSetup;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever a bot does with its secret, its skill estimates what its score does. */
class UnbiasedSkillIT {
  private static final Rules RULES = Rules.parse("3x6");

  private final Rodeo rodeo = Rodeo.open();

  @AfterEach
  void close() {
    rodeo.close();
  }

  @ParameterizedTest
  @CsvSource({"CHOSEN, 0", "CHOSEN, 2", "DEALT, 0", "DEALT, 2"})
  void aBotThatGivesItsSecretAwayHasTheSkillThatItsScoreShows(Secrets secrets, int turn) {
    Tally tally = agreed(againstCopier(revealing(turn, MatchView::mySecret)).secrets(secrets));
    assertThat(tally.skill().high()).isLessThan(0.3);
  }

  @Test
  void soHasOneThatLooksFromAnotherThread() {
    Player owner = revealing(1, match -> CompletableFuture.supplyAsync(match::mySecret).join());
    assertThat(agreed(againstCopier(owner)).skill().high()).isLessThan(0.3);
  }

  @Test
  void soHasOneThatPicksAFixedSecret() {
    Player owner =
        new Player() {
          @Override
          public Code chooseSecret(MatchSetup match) {
            return Code.parse("012");
          }

          @Override
          public Code guess(MatchView match) {
            return sensible(match);
          }
        };
    // The copier opens with that code.
    assertThat(agreed(againstCopier(owner)).skill().high()).isLessThan(0.05);
  }

  @ParameterizedTest
  @EnumSource(Secrets.class)
  void aLookAfterTheMatchCostsNothing(Secrets secrets) {
    Player looking =
        new Player() {
          @Override
          public Code guess(MatchView match) {
            return sensible(match);
          }

          @Override
          public void matchEnded(MatchView match, Outcome outcome) {
            match.mySecret();
          }
        };
    assertThat(agreed(againstCopier(looking).secrets(secrets)).skill())
        .isEqualTo(agreed(againstCopier(UnbiasedSkillIT::sensible).secrets(secrets)).skill());
  }

  @ParameterizedTest
  @EnumSource(Secrets.class)
  void theRandomStreamDoesNotTellTheSecret(Secrets secrets) {
    Player rewinding =
        revealing(1, match -> RULES.randomCode(new SeededRandom(fields(match, Long.class).get(0))));

    Tally tally = agreed(againstCopier(rewinding).secrets(secrets));

    assertThat(width(tally.skill())).isLessThan(width(tally.score()));
  }

  @Test
  void reflectionFindsNoSecretInTheView() {
    Player prying =
        match -> {
          // The only codes within reach are guesses.
          List<Code> found = fields(match, Code.class);
          Stream.concat(match.myTurns().stream(), match.opponentTurns().stream())
              .forEach(turn -> found.removeIf(turn.guess()::equals));
          assertThat(found).isEmpty();
          assertThat(
                  Arrays.stream(match.getClass().getMethods())
                      .filter(method -> method.getReturnType() == Code.class)
                      .map(Method::getName))
              .containsExactly("mySecret");
          return sensible(match);
        };

    assertThat(againstCopier(prying).matches(200).play().bot("owner").forfeits()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "3x6, 100",
    "3x6, 3",
    "3x6+equal-turns, 4",
    "3x6+no-leading-zero, 100",
    "1x2, 1",
    "2x2+repeats, 100"
  })
  void forfeitsAndTurnLimitsKeepTheMean(String rules, int maxTurns) {
    Player clumsy =
        match -> {
          if (match.lastTurn().filter(turn -> turn.feedback().bulls() == 1).isPresent()) {
            throw new IllegalStateException("a bull");
          }
          return sensible(match);
        };
    Tally tally = agreed(againstCopier(clumsy).rules(Rules.parse(rules)).maxTurns(maxTurns));
    assertThat(width(tally.skill())).isLessThan(width(tally.score()));
  }

  /** It scored 0.5114 in 200,000 matches, and counting all luck would give it 0.5045. */
  @Tag("study")
  @Test
  void racerKeepsItsLeadOverOptimal() {
    Tally racer =
        rodeo
            .tournament()
            .enter("racer")
            .enter("optimal")
            .matches(Long.getLong("skill.matches", 30_000))
            .seed("1")
            .play()
            .bot("racer");
    assertThat(racer.skill().low()).isBetween(0.505, 0.5114);
    assertThat(racer.skill().high()).isGreaterThan(0.5094);
    assertThat(width(racer.skill())).isLessThan(0.75 * width(racer.score()));
  }

  @Test
  void skillIsTheScoreWhenItIsOffOrTheRulesAreTooLargeToList() {
    TournamentBuilder huge =
        rodeo.tournament().enter("a=backtracker").enter("b=backtracker").matches(20).seed("1");
    for (TournamentBuilder tournament :
        List.of(
            huge.rules(Rules.parse("5x20")),
            againstCopier(UnbiasedSkillIT::sensible).skill(false))) {
      Standings standings = tournament.play();
      assertThat(standings.warnings()).isEmpty();
      assertThat(standings.bots())
          .hasSize(2)
          .allSatisfy(bot -> assertThat(bot.skill()).isEqualTo(bot.score()));
    }
  }

  /** Plays, checks that skill agrees with the score without falling back, and returns the owner. */
  private static Tally agreed(TournamentBuilder tournament) {
    Standings standings = tournament.play();
    Tally owner = standings.pairing("owner", "copier");
    assertThat(standings.warnings()).isEmpty();
    assertThat(owner.skill().value())
        .isCloseTo(owner.score().value(), within(0.8 * width(owner.score())));
    return owner;
  }

  /** The copier tries the owner's last guess, if that could be the secret. */
  private TournamentBuilder againstCopier(Player owner) {
    Player copier =
        match -> {
          Candidates possible = Candidates.consistentWith(match);
          return match.opponentTurns().stream()
              .map(Turn::guess)
              .reduce((earlier, later) -> later)
              .filter(guess -> !match.myTurns().isEmpty() && possible.contains(guess))
              .orElse(possible.first());
        };
    return rodeo
        .tournament()
        .enter("owner", () -> Samples.playing(owner))
        .enter("copier", () -> Samples.playing(copier))
        .rules(RULES)
        .matches(6000)
        .seed("1")
        .threads(1);
  }

  /** Returns a player that, from this turn on, guesses what it takes for its own secret. */
  private static Player revealing(int turn, Function<MatchView, Code> secret) {
    return match -> match.myTurns().size() >= turn ? secret.apply(match) : sensible(match);
  }

  /** Returns all values of a type that reflection reaches from an object, without calling it. */
  private static <T> List<T> fields(Object start, Class<T> type) {
    List<T> found = new ArrayList<>();
    Set<Object> seen = Sets.newIdentityHashSet();
    Deque<Object> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Object next = open.remove();
      if (type.isInstance(next)) {
        found.add(type.cast(next));
      } else if (seen.add(next)) {
        if (next instanceof Object[] array) {
          Arrays.stream(array).filter(Objects::nonNull).forEach(open::add);
        }
        for (Field field : next.getClass().getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            try {
              Optional.ofNullable(field.get(next)).ifPresent(open::add);
            } catch (IllegalAccessException e) {
              throw new LinkageError(field.toString(), e);
            }
          }
        }
      }
    }
    return found;
  }

  private static Code sensible(MatchView match) {
    return Candidates.consistentWith(match).random(match.random());
  }

  private static double width(Estimate estimate) {
    return estimate.high() - estimate.low();
  }
}
