package dev.rodeo.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  static Stream<String> smallRules() {
    return Stream.of("1x2", "2x2", "4x4", "3x5", "2x36")
        .flatMap(size -> Stream.of(size, size + "+repeats"))
        .flatMap(rules -> Stream.of(rules, rules + "+no-leading-zero"));
  }

  @ParameterizedTest
  @CsvSource({
    "classic, 5040",
    "classic+no-leading-zero, 4536",
    "classic+equal-turns, 5040",
    "mastermind, 1296",
    "super-mastermind, 32768",
    "10x36, 922393263052800",
    "10x36+repeats, 3656158440062976"
  })
  void countsCodes(String rules, long count) {
    assertThat(Rules.parse(rules).codeCount()).isEqualTo(count);
  }

  @ParameterizedTest
  @CsvSource({
    "classic, 0123, true",
    "classic, 012, false",
    "classic, 01234, false",
    "classic, 012a, false",
    "classic, 0120, false",
    "classic, , false",
    "classic+repeats, 0000, true",
    "classic+no-leading-zero, 0123, false",
    "classic+no-leading-zero, 1023, true",
    "2x35, 0z, false",
    "2x36, 0z, true"
  })
  void knowsValidCodes(String rules, String code, boolean valid) {
    assertThat(Rules.parse(rules).isValid(code == null ? null : Code.parse(code))).isEqualTo(valid);
  }

  @ParameterizedTest
  @MethodSource("smallRules")
  void listsEveryCodeInOrder(String text) {
    Rules rules = Rules.parse(text);

    assertThat(rules.allCodes()).isEqualTo(Naive.allCodes(rules)).allMatch(rules::isValid);
  }

  @Test
  void listsUpToItsLimit() {
    List<Code> codes = Rules.parse("8x8+repeats").allCodes();

    assertThat(codes.size()).isEqualTo(1 << 24);
    assertThat(codes.get(Integer.parseInt("12345670", 8))).hasToString("12345670");
    assertThat(codes.get(codes.size() - 1)).hasToString("77777777");
    assertThatIndexOutOfBoundsException().isThrownBy(() -> codes.get(1 << 24));
    assertThatIllegalStateException()
        .isThrownBy(() -> Rules.parse("5x28+repeats").allCodes())
        .withMessageContainingAll("5x28+repeats has 17210368 codes", "Bot.supports");
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "10x10"})
  void listCannotBeChanged(String rules) {
    List<Code> codes = Rules.parse(rules).allCodes();

    assertThatThrownBy(() -> codes.set(0, codes.get(1)))
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(codes::clear).isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void randomCodesAreValidInAllRules() {
    Random random = new Random(1);
    for (Rules rules : Naive.allRules()) {
      assertThat(Stream.generate(() -> rules.randomCode(random)).limit(10))
          .allMatch(rules::isValid);
    }
  }

  @ParameterizedTest
  @MethodSource("smallRules")
  void randomCodesAreUniform(String text) {
    Rules rules = Rules.parse(text);
    Random random = new Random(2);
    Map<Code, Integer> counts = new HashMap<>();
    for (int draw = 0; draw < 100 * rules.codeCount(); draw++) {
      counts.merge(rules.randomCode(random), 1, Integer::sum);
    }
    double chiSquared = counts.values().stream().mapToDouble(n -> Math.pow(n - 100, 2) / 100).sum();
    int freedom = counts.size() - 1;

    assertThat(counts.keySet()).isEqualTo(Set.copyOf(rules.allCodes()));
    assertThat(chiSquared).isLessThanOrEqualTo(freedom + 5 * Math.sqrt(2.0 * freedom));
  }
}
