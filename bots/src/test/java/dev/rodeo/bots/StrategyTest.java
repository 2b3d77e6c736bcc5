package dev.rodeo.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrategyTest {
  /** The first two rules' totals are published: Knuth 1977, Kooi 2005, mastermind-strategy. */
  @ParameterizedTest
  @CsvSource({
    "first-consistent, 4x6+repeats, 7471, 9",
    "knuth, 4x6+repeats, 5801, 5",
    "expected-size, 4x6+repeats, 5696, 6",
    "most-parts, 4x6+repeats, 5668, 6",
    "entropy, 4x6+repeats, 5722, 6",
    "first-consistent, 4x10, 28024, 9",
    "knuth, 4x10, 27139, 7",
    "expected-size, 4x10, 26551, 7",
    "most-parts, 4x10, 26751, 8",
    "entropy, 4x10, 26424, 8",
    "first-consistent, 4x10+no-leading-zero, 24813, 9",
    "knuth, 4x10+no-leading-zero, 23924, 7",
    "expected-size, 4x10+no-leading-zero, 23649, 7",
    "most-parts, 4x10+no-leading-zero, 23778, 7",
    "entropy, 4x10+no-leading-zero, 23429, 7"
  })
  void reachesTheKnownTotal(String name, String rules, int total, int worst) {
    Bot bot =
        ServiceLoader.load(Bot.class).stream()
            .map(Supplier::get)
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();

    IntSummaryStatistics guesses = guessesForEachSecret(bot, rules).summaryStatistics();

    assertThat(guesses.getSum()).isEqualTo(total);
    assertThat(guesses.getMax()).isEqualTo(worst);
  }

  @Test
  void knuthHasThePublishedHistogram() {
    int[] histogram = new int[5];
    guessesForEachSecret(new Knuth(), "mastermind").forEach(guesses -> histogram[guesses - 1]++);

    assertThat(histogram).containsExactly(1, 6, 62, 533, 694);
  }

  @Test
  void forgetfulHeedsItsLastTwoAnswersAndNoMore() {
    assertThat(agesOfIgnoredAnswers(new Forgetful())).contains(3).doesNotContain(1, 2);
  }

  @Test
  void consistentBotsHeedEveryAnswer() {
    assertThat(agesOfIgnoredAnswers(new RandomConsistent())).isEmpty();
    assertThat(agesOfIgnoredAnswers(new Backtracker())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"10x36", "10x36+repeats", "10x10+no-leading-zero", "10x5+repeats", "1x36"})
  void backtrackerSolvesTheLargestRules(String text) {
    for (int seed = 0; seed < 15; seed++) {
      SoloMatch match = SoloMatch.seeded(Rules.parse(text), new Backtracker().newPlayer(), seed);

      assertThat(match.playOut().isSolved()).as("seed %d", seed).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0000000000", "zzzzzzzzzz", "0z0z0z0z0z", "0123456789", "aaabbbcccd"})
  void backtrackerSolvesUnusualSecrets(String secret) {
    SoloMatch match =
        new SoloMatch(
            Rules.parse("10x36+repeats"), new Backtracker().newPlayer(), Code.parse(secret), 1);

    assertThat(match.playOut().isSolved()).isTrue();
  }

  private static IntStream guessesForEachSecret(Bot bot, String text) {
    Rules rules = Rules.parse(text);
    bot.prepare(rules);
    return rules.allCodes().stream()
        .mapToInt(
            secret -> new SoloMatch(rules, bot.newPlayer(), secret, 0).playOut().myTurns().size());
  }

  private static Set<Integer> agesOfIgnoredAnswers(Bot bot) {
    Rules rules = Rules.parse("classic");
    bot.prepare(rules);
    Set<Integer> ages = new HashSet<>();
    for (int seed = 0; seed < 100; seed++) {
      List<Turn> turns = SoloMatch.seeded(rules, bot.newPlayer(), seed).playOut().myTurns();
      for (int now = 0; now < turns.size(); now++) {
        for (int then = 0; then < now; then++) {
          Turn earlier = turns.get(then);
          if (!rules.score(turns.get(now).guess(), earlier.guess()).equals(earlier.feedback())) {
            ages.add(now - then);
          }
        }
      }
    }
    return ages;
  }
}
