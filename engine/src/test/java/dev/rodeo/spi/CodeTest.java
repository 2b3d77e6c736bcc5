package dev.rodeo.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeTest {
  @Test
  void readsEitherCaseAndWritesLowerCase() {
    Code code = Code.parse("09aZ");

    assertThat(code).isEqualTo(Code.of(0, 9, 10, 35)).hasToString("09az");
    assertThat(code).hasSameHashCodeAs(Code.of(0, 9, 10, 35));
    assertThat(code.length()).isEqualTo(4);
    assertThat(code.symbolAt(3)).isEqualTo(35);
    assertThat(Code.parse("zyxwvutsrq")).hasToString("zyxwvutsrq");
  }

  @Test
  void leadingZerosCount() {
    assertThat(Code.parse("01")).isNotEqualTo(Code.parse("1")).isNotEqualTo(Code.parse("001"));
  }

  @Test
  void ordersByLengthAndThenAsADictionary() {
    assertThat(Stream.of("z", "00", "0z", "10", "9a", "a0", "000", "zzzzzzzzzz").map(Code::parse))
        .isSorted();
  }

  @Test
  void keepsNoReferenceToItsArray() {
    int[] symbols = {1, 2};
    Code code = Code.of(symbols);
    symbols[0] = 3;

    assertThat(code).hasToString("12");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2", "1,2", "-1", "١٢", "１２", "é"})
  void refusesOtherCharacters(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Code.parse(text))
        .withMessageContainingAll(text, "0-9 and a-z");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0123456789a"})
  void refusesOtherLengths(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Code.parse(text))
        .withMessageContaining("1 to 10 symbols, not " + text.length());
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 36, 64})
  void refusesOtherSymbols(int symbol) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Code.of(0, symbol))
        .withMessageContaining("0 to 35, not " + symbol);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 2})
  void refusesPositionsOutsideIt(int position) {
    assertThatIndexOutOfBoundsException().isThrownBy(() -> Code.of(1, 2).symbolAt(position));
  }
}
