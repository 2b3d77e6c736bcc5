package dev.rodeo.bots;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Rules;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every bundled bot. */
class BotContractTest {
  static Stream<Named<Supplier<Bot>>> bots() {
    return ServiceLoader.load(Bot.class).stream()
        .map(provider -> Named.of(provider.get().name(), provider));
  }

  /** The others play only the rules of a shipped tree, and have tests of their own for those. */
  static Stream<Named<Supplier<Bot>>> botsForAnyRules() {
    return bots().filter(bot -> !List.of("optimal", "racer").contains(bot.getName()));
  }

  @Test
  void allAreListedAsServices() {
    assertThat(bots().map(Named::getName))
        .containsExactlyInAnyOrder(
            "forgetful",
            "random-consistent",
            "first-consistent",
            "knuth",
            "expected-size",
            "most-parts",
            "entropy",
            "backtracker",
            "optimal",
            "racer");
  }

  @Test
  void useOnlyThePublicPackages() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java..", "org.jspecify..", "dev.rodeo.spi", "dev.rodeo.toolkit", "dev.rodeo.bots")
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.rodeo.bots"));
  }

  @ParameterizedTest
  @MethodSource("bots")
  void describesItself(Supplier<Bot> copies) {
    Bot bot = copies.get();

    assertThat(bot.version()).isEqualTo("1");
    assertThat(bot.description()).isNotBlank().hasLineCount(1);
    assertThat(bot.allowsInterleaving()).isTrue();
    assertThat(bot.supports(Rules.parse("classic+equal-turns"))).isTrue();
    assertThat(bot.supports(Rules.parse("10x4+repeats")))
        .isEqualTo(!(bot instanceof Optimal || bot instanceof Racer));
    assertThat(bot.supports(Rules.parse("8x10"))).isEqualTo(bot instanceof Backtracker);
  }

  @ParameterizedTest
  @MethodSource("botsForAnyRules")
  void solvesEveryKindOfRulesLegally(Supplier<Bot> copies) {
    for (String size : List.of("1x2", "1x9", "2x2", "4x4", "3x7", "2x12")) {
      for (String variant :
          List.of("", "+repeats", "+no-leading-zero", "+repeats+no-leading-zero")) {
        assertSolves(copies, Rules.parse(size + variant), 10);
      }
    }
    assertSolves(copies, Rules.parse("10x2+repeats+equal-turns"), 10);
  }

  @ParameterizedTest
  @MethodSource("botsForAnyRules")
  void solvesRulesTooLargeForAnExactSearch(Supplier<Bot> copies) {
    assertSolves(copies, Rules.parse("6x6+repeats"), 3);
  }

  @ParameterizedTest
  @MethodSource("botsForAnyRules")
  void playsTheSameWhenWarmAndInterleaved(Supplier<Bot> copies) {
    Rules rules = Rules.parse("4x7");
    Bot shared = prepared(copies, rules);
    List<SoloMatch> matches =
        IntStream.range(0, 30)
            .mapToObj(seed -> SoloMatch.seeded(rules, shared.newPlayer(), seed))
            .toList();
    while (!matches.stream().allMatch(SoloMatch::isOver)) {
      matches.stream().filter(match -> !match.isOver()).forEach(SoloMatch::move);
    }

    for (int seed = 0; seed < matches.size(); seed++) {
      SoloMatch alone = SoloMatch.seeded(rules, prepared(copies, rules).newPlayer(), seed);
      assertThat(matches.get(seed).myTurns()).isEqualTo(alone.playOut().myTurns());
    }
  }

  private static void assertSolves(Supplier<Bot> copies, Rules rules, int matches) {
    Bot bot = prepared(copies, rules);
    for (int seed = 0; seed < matches; seed++) {
      SoloMatch match = SoloMatch.seeded(rules, bot.newPlayer(), seed).playOut();
      // A bot that forgets may run out of turns, but its guesses were checked all the same.
      assertThat(match.isSolved() || bot instanceof Forgetful).as("%s, %d", rules, seed).isTrue();
    }
  }

  private static Bot prepared(Supplier<Bot> copies, Rules rules) {
    Bot bot = copies.get();
    bot.configure(Map.of());
    assertThat(bot.supports(rules)).isTrue();
    bot.prepare(rules);
    return bot;
  }
}
