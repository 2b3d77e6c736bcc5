package dev.rodeo.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesParserTest {
  @ParameterizedTest
  @CsvSource({
    "classic, 4x10",
    "mastermind, 4x6+repeats",
    "super-mastermind, 5x8+repeats",
    "' Classic+No-Leading-Zero ', 4x10+no-leading-zero",
    "mastermind+equal-turns+repeats, 4x6+repeats+equal-turns",
    "10X2+equal-turns+no-leading-zero+repeats, 10x2+repeats+no-leading-zero+equal-turns"
  })
  void hasOneStandardSpelling(String text, String standard) {
    assertThat(Rules.parse(text))
        .hasToString(standard)
        .isEqualTo(Rules.parse(standard))
        .hasSameHashCodeAs(Rules.parse(standard));
  }

  @ParameterizedTest
  @CsvSource({
    "3x7, false, true, false",
    "3x7+repeats, true, true, false",
    "3x7+no-leading-zero, false, false, false",
    "3x7+equal-turns, false, true, true"
  })
  void readsEachVariant(String text, boolean repeats, boolean leadingZero, boolean equalTurns) {
    assertThat(Rules.parse(text))
        .returns(3, Rules::length)
        .returns(7, Rules::symbols)
        .returns(repeats, Rules::allowsRepeats)
        .returns(leadingZero, Rules::allowsLeadingZero)
        .returns(equalTurns, Rules::equalTurns);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"3x10", "4x9", "4x10+repeats", "4x10+no-leading-zero", "4x10+equal-turns"})
  void everyPartCountsForEquality(String text) {
    assertThat(Rules.parse(text)).isNotEqualTo(Rules.parse("classic"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', LENGTHxSYMBOLS",
    "clasic, LENGTHxSYMBOLS",
    "+repeats, LENGTHxSYMBOLS",
    "-4x10, LENGTHxSYMBOLS",
    "4x99999999999, LENGTHxSYMBOLS",
    "4x10+, + is unknown",
    "4x10+repeat, +repeat is unknown; choose from +repeats",
    "0x10, length must be from 1 to 10",
    "11x36, length must be from 1 to 10",
    "1x1, from 2 to 36 symbols",
    "4x37, from 2 to 36 symbols",
    "5x4, add +repeats or use more symbols"
  })
  void namesTheTextAndTheFix(String text, String fix) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rules.parse(text))
        .withMessageContainingAll('"' + text + '"', fix);
  }
}
