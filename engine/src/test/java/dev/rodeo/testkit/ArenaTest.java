package dev.rodeo.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ArenaTest {
  private static final Player LOWEST = match -> Candidates.consistentWith(match).first();
  private static final Code SECRET = Code.parse("3219");

  private record Fake(String name, Player newPlayer) implements Bot {
    @Override
    public boolean supports(Rules rules) {
      return rules.length() < 5;
    }
  }

  private static Supplier<Bot> bot(Player player) {
    return () -> new Fake("fake", player);
  }

  @Test
  void theSeedDecidesTheResults() {
    Arena arena = Arena.of(SparringBot::new);
    Results results = arena.play(400);
    assertThat(results).isEqualTo(arena.play(400)).isNotEqualTo(arena.withSeed(1).play(400));
    assertThat(results.wins() + results.losses()).isEqualTo(400);
    assertThat(results.score()).isBetween(0.42, 0.58);
    assertThat(arena.solve(SECRET))
        .isEqualTo(arena.solve(SECRET))
        .isNotEqualTo(arena.withSeed(1).solve(SECRET));
  }

  @Test
  void theStartAlternates() {
    Arena oneCode = Arena.of(bot(LOWEST)).withRules(Rules.parse("1x2+no-leading-zero"));
    assertThat(oneCode.play(5))
        .extracting(Results::wins, Results::draws, Results::losses)
        .containsExactly(3, 0, 2);
  }

  @Test
  void rulesTooLargeToListEndInDraws() {
    Results results = Arena.of(SparringBot::new).withRules(Rules.parse("10x36")).play(2);
    assertThat(results.draws()).isEqualTo(2);
    assertThat(results.score()).isEqualTo(0.5);
  }

  @Test
  void solvingIsNeverCutShortByTheOpponent() {
    for (String name : List.of("2x3", "2x3+equal-turns", "1x2+no-leading-zero+equal-turns")) {
      Rules rules = Rules.parse(name);
      Player inOrder = match -> rules.allCodes().get(match.myTurns().size());
      for (Code secret : rules.allCodes()) {
        assertThat(Arena.of(bot(inOrder)).withRules(rules).solve(secret))
            .hasSize(rules.allCodes().indexOf(secret) + 1)
            .endsWith(new Turn(secret, new Feedback(rules.length(), 0)));
      }
    }
  }

  @Test
  void aForfeitShowsTheMatchAndCarriesTheException() {
    Player clumsy =
        match -> match.myTurns().isEmpty() ? Code.parse("2310") : Code.parse("not a code");
    assertThatThrownBy(() -> Arena.of(bot(clumsy)).solve(SECRET))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "the bot (fake) forfeits (exception)",
            "(ArenaTest.java:",
            "Solving 3219, rules 4x10, seed 0",
            "1. the bot (fake) guesses 2310: bulls 1, cows 2")
        .hasCauseInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anOpponentsForfeitIsNoWin() {
    assertThatThrownBy(() -> Arena.of(bot(LOWEST)).play(2, bot(match -> Code.parse("1123"))))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "the opponent (fake) forfeits (illegal-guess)", "1123", "Match 1", "hides", "0123")
        .hasNoCause();
  }

  @Test
  void runningOutOfGuessesFails() {
    assertThatThrownBy(() -> Arena.of(bot(match -> Code.parse("0123"))).solve(SECRET))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("did not find the secret in 100 guesses");
  }

  @Test
  void anExceptionAfterTheMatchFails() {
    RuntimeException late = new IllegalStateException("late");
    Player player =
        new Player() {
          @Override
          public Code guess(MatchView match) {
            return LOWEST.guess(match);
          }

          @Override
          public void matchEnded(MatchView match, Outcome outcome) {
            throw late;
          }
        };
    assertThatThrownBy(() -> Arena.of(bot(player)).play(1))
        .hasMessageContaining("when the match had ended")
        .cause()
        .isSameAs(late);
  }

  @Test
  void aBotThatCannotStartFails() {
    Arena arena = Arena.of(bot(LOWEST));
    assertThatThrownBy(() -> arena.withParameters(Map.of("depth", "3")).play(1))
        .hasMessageContainingAll("cannot start", "unknown parameter depth")
        .hasCauseInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> arena.withRules(Rules.parse("5x10")).play(1))
        .hasMessageContaining("does not support the rules 5x10");
    assertThatThrownBy(() -> Arena.of(() -> new Fake("x".substring(2), LOWEST)).play(1))
        .hasMessageContainingAll("its constructor threw", "(ArenaTest.java:")
        .hasCauseInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void badArgumentsAreNotBlamedOnTheBot() {
    Arena arena = Arena.of(bot(LOWEST));
    assertThatIllegalArgumentException().isThrownBy(() -> arena.play(0));
    assertThatIllegalArgumentException().isThrownBy(() -> arena.solve(Code.parse("1123")));
  }
}
