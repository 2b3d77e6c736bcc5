package dev.rodeo.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Naive;
import dev.rodeo.spi.Rules;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelabellingTest {
  @Property(seed = "1", tries = 5)
  void keepsValidityAndScoresInAllRules(@ForAll long seed) {
    Random random = new Random(seed);
    for (Rules rules : Naive.allRules()) {
      Relabelling relabelling = Relabelling.random(rules, random);
      Code secret = rules.randomCode(random);
      Code guess = Naive.near(secret, rules, random);

      assertThat(rules.isValid(relabelling.apply(guess))).isTrue();
      assertThat(rules.score(relabelling.apply(secret), relabelling.apply(guess)))
          .isEqualTo(rules.score(secret, guess));
      assertThat(relabelling.inverse().apply(relabelling.apply(guess))).isEqualTo(guess);
    }
  }

  @ParameterizedTest
  @CsvSource({"3x3+repeats, 36", "3x3+repeats+no-leading-zero, 4"})
  void drawsEachRelabellingEquallyOften(String text, int relabellings) {
    Rules rules = Rules.parse(text);
    Random random = new Random(1);

    assertThat(
            Stream.generate(() -> Relabelling.random(rules, random))
                .limit(400L * relabellings)
                .map(relabelling -> rules.allCodes().stream().map(relabelling::apply).toList())
                .collect(Collectors.groupingBy(images -> images, Collectors.counting())))
        .hasSize(relabellings)
        .allSatisfy((images, count) -> assertThat(count).isBetween(320L, 480L));
  }

  @Test
  void refusesInvalidCodes() {
    Relabelling relabelling = Relabelling.random(Rules.parse("classic"), new Random(1));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> relabelling.apply(Code.parse("012z")))
        .withMessage("012z is not a valid code in 4x10");
  }
}
