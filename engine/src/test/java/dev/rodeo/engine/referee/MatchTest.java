package dev.rodeo.engine.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
  private static Match play(String rules, int maxTurns, String... codes) {
    Match match = new Match(Rules.parse(rules), maxTurns, 1, 2);
    for (String code : codes) {
      match.accept(code == null ? null : Code.parse(code));
    }
    return match;
  }

  @ParameterizedTest
  @CsvSource({
    // rules, the secrets and then the guesses, winner, reason, turns
    "4x10, 0123 4567 4567, FIRST, SOLVED, 1",
    "4x10, 0123 4567 9876 0123, SECOND, SOLVED, 1",
    "4x10, 0123 4567 9876 9876 9876 0123, SECOND, SOLVED, 2",
    "4x10, 0123 4567 9876 9876 9876 9876, , TURN_LIMIT, 2",
    "4x10+equal-turns, 0123 4567 4567 0123, , SOLVED, 1",
    "4x10+equal-turns, 0123 4567 4567 9876, FIRST, SOLVED, 1",
    "4x10+equal-turns, 0123 4567 9876 0123, SECOND, SOLVED, 1",
    "4x10+equal-turns, 0123 4567 9876 9876 4567 9876, FIRST, SOLVED, 2",
    "4x10+equal-turns, 0123 4567 4567 0000, FIRST, ILLEGAL_GUESS, 1",
    "4x10, 0012, SECOND, ILLEGAL_SECRET, 0",
    "4x10, 0123 012, FIRST, ILLEGAL_SECRET, 0",
    "4x10, 0123 4567 012a, SECOND, ILLEGAL_GUESS, 0",
    "4x10+no-leading-zero, 1023 4567 0123, SECOND, ILLEGAL_GUESS, 0",
    "mastermind, 0000 5555 5555, FIRST, SOLVED, 1",
  })
  void ends(String rules, String codes, Side winner, Reason reason, int turns) {
    MatchResult result = play(rules, 2, codes.split(" ", -1)).result();
    assertThat(result.winner()).isEqualTo(winner);
    assertThat(result.reason()).isEqualTo(reason);
    assertThat(result.turns()).isEqualTo(turns);
  }

  @ParameterizedTest
  @CsvSource({
    "4x10, , returned null instead of a code",
    "4x10, 012, '012 has 3 symbols, but codes have 4'",
    "4x6, 0126, '0126 uses the symbol 6, but symbols run from 0 to 5'",
    "4x10, 0112, '0112 repeats a symbol, which 4x10 forbids'",
    "4x10+no-leading-zero, 0123, '0123 starts with 0, which 4x10+no-leading-zero forbids'",
  })
  void saysWhatIsIllegal(String rules, String code, String detail) {
    assertThat(play(rules, 1, code).result().fault().detail()).isEqualTo(detail);
  }

  @Test
  void bothHearEveryGuessAndOnlyTheirOwnSecret() {
    Match match = play("classic", 100, "4567", "3219", "2310");
    Turn turn = new Turn(Code.parse("2310"), new Feedback(1, 2));
    MatchView first = match.view(Side.FIRST);
    MatchView second = match.view(Side.SECOND);
    assertThat(first.myTurns()).containsExactly(turn);
    assertThat(first.lastTurn()).contains(turn);
    assertThat(first.mySecret()).hasToString("4567");
    assertThat(first.movesFirst()).isTrue();
    assertThat(second.opponentTurns()).containsExactly(turn);
    assertThat(second.lastTurn()).isEmpty();
    assertThat(second.mySecret()).hasToString("3219");
    assertThat(match.pending()).isEqualTo(Side.SECOND);
  }

  @Test
  void viewsCannotBeChanged() {
    List<Turn> turns = play("classic", 100, "4567", "3219", "2310").view(Side.FIRST).myTurns();
    assertThatThrownBy(turns::clear).isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(() -> turns.add(turns.get(0)))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void forfeitIsALossForWhoeverIsToMove() {
    Match match = play("classic", 100, "4567", "3219", "2310");
    match.forfeit(new Fault(Reason.TIME, "late"));
    assertThat(match.result().outcome(Side.SECOND)).isEqualTo(Outcome.LOSS);
    assertThat(match.result().outcome(Side.FIRST)).isEqualTo(Outcome.WIN);
    assertThatThrownBy(() -> match.accept(Code.parse("0123"))).hasMessage("the match is over");
  }
}
