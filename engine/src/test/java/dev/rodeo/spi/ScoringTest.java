package dev.rodeo.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
  @ParameterizedTest
  @CsvSource({
    "classic, 3219, 2310, 1, 2",
    "classic, 0123, 0123, 4, 0",
    "classic, 0123, 4567, 0, 0",
    "mastermind, 0011, 1101, 1, 2",
    "mastermind, 0123, 0000, 1, 0",
    "mastermind, 0011, 1100, 0, 4"
  })
  void matchesEachSymbolOnce(String rules, String secret, String guess, int bulls, int cows) {
    assertThat(Rules.parse(rules).score(Code.parse(secret), Code.parse(guess)))
        .isEqualTo(new Feedback(bulls, cows));
  }

  @Property(seed = "1", tries = 20)
  void agreesWithNaiveScoringInAllRules(@ForAll long seed) {
    Random random = new Random(seed);
    for (Rules rules : Naive.allRules()) {
      Code secret = Naive.near(rules.randomCode(random), rules, random);
      for (Code guess : List.of(rules.randomCode(random), Naive.near(secret, rules, random))) {
        assertThat(rules.score(secret, guess))
            .as("%s against %s", guess, secret)
            .isEqualTo(Naive.score(secret, guess))
            .isEqualTo(rules.score(guess, secret));
      }
    }
  }

  @Test
  void refusesTheWrongLength() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rules.parse("classic").score(Code.parse("0123"), Code.parse("012")))
        .withMessageContaining("length 4");
  }

  @Test
  void answersAndTurnsCheckTheirParts() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Feedback(-1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> new Feedback(0, -1));
    assertThatNullPointerException().isThrownBy(() -> new Turn(null, new Feedback(0, 0)));
    assertThatNullPointerException().isThrownBy(() -> new Turn(Code.of(0), null));
  }
}
