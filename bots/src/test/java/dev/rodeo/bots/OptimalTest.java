package dev.rodeo.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.StrategyTree;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptimalTest {
  private static final long LOWEST_PUBLISHED = 179_274;

  /** The totals are Tanaka's (1996), and Koyama and Lai's (1993). */
  @ParameterizedTest
  @CsvSource({"CLASSIC, 26274, 7", "MASTERMIND, 5625, 6"})
  void treesReachThePublishedRecords(ShippedTree shipped, long total, int worst) {
    IntSummaryStatistics guesses = replayEverySecret(shipped.load());

    assertThat(guesses.getSum()).isEqualTo(total);
    assertThat(guesses.getMax()).isEqualTo(worst);
  }

  @Test
  void theSuperMastermindTreeFindsEverySecret() {
    StrategyTree tree = ShippedTree.SUPER_MASTERMIND.load();

    IntSummaryStatistics guesses = replayEverySecret(tree);

    assertThat(guesses.getCount()).isEqualTo(32_768);
    assertThat(guesses.getSum()).isEqualTo(tree.total()).isLessThan(LOWEST_PUBLISHED);
    assertThat(guesses.getMax()).isEqualTo(tree.worst());
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "mastermind", "super-mastermind"})
  void eachTreeNamesTheCommandThatMakesIt(String rules) {
    assertThat(Optimal.class.getResourceAsStream(rules + ".tree"))
        .asString(UTF_8)
        .contains("# Made by: rodeo solve --rules " + Rules.parse(rules) + " --strategy optimal");
  }

  @Test
  void theTreesEasiestAndHardestSecretsAreAlikeToTheBot() {
    Rules rules = Rules.parse("classic");
    StrategyTree tree = ShippedTree.CLASSIC.load();
    Optimal bot = new Optimal();
    bot.prepare(rules);

    for (int inTree : new int[] {1, 7}) {
      Code secret =
          rules.allCodes().stream()
              .filter(code -> guesses(new SoloMatch(rules, tree.newPlayer(), code, 0)) == inTree)
              .findFirst()
              .orElseThrow();
      double average =
          IntStream.range(0, 4000)
              .map(seed -> guesses(new SoloMatch(rules, bot.newPlayer(), secret, seed)))
              .average()
              .orElseThrow();
      assertThat(average).isCloseTo(26274.0 / 5040, within(0.05));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "4x6+repeats+equal-turns", "super-mastermind+equal-turns"})
  void playsTheRulesOfItsTrees(String text) {
    Rules rules = Rules.parse(text);
    Optimal bot = new Optimal();

    assertThat(bot.supports(rules)).isTrue();
    bot.prepare(rules);
    assertThat(SoloMatch.seeded(rules, bot.newPlayer(), 1).playOut().isSolved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic+no-leading-zero", "4x10+repeats", "4x6", "5x8"})
  void declinesOtherRules(String text) {
    assertThat(new Optimal().supports(Rules.parse(text))).isFalse();
  }

  private static IntSummaryStatistics replayEverySecret(StrategyTree tree) {
    return tree.rules().allCodes().stream()
        .mapToInt(secret -> guesses(new SoloMatch(tree.rules(), tree.newPlayer(), secret, 0)))
        .summaryStatistics();
  }

  private static int guesses(SoloMatch match) {
    assertThat(match.playOut().isSolved()).isTrue();
    return match.myTurns().size();
  }
}
