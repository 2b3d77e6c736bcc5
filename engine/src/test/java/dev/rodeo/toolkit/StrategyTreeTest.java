package dev.rodeo.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.Rules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategyTreeTest {
  /** A file of format version 1, which every release must read. */
  private static final String VERSION_ONE =
      """
      rodeo-tree 1
      rules 2x3
      1 - 01
      2 0B1C 12
      3 0B1C 20
      2 0B2C 10
      2 1B0C 02
      3 0B1C 21
      """;

  @Test
  void writesAndReadsVersionOne() {
    assertThat(
            StrategyTree.of(Rules.parse("2x3"), (candidates, turns) -> candidates.first()).toText())
        .isEqualTo(VERSION_ONE);
    StrategyTree tree = StrategyTree.parse(VERSION_ONE);
    assertThat(tree.histogram()).isEqualTo(Map.of(1, 1L, 2, 3L, 3, 2L));
    assertThat(tree.total()).isEqualTo(13);
    assertThat(tree.guessAfter(List.of(new Feedback(1, 0), new Feedback(0, 1))))
        .contains(Code.parse("21"));
    assertThat(tree.guessAfter(List.of(new Feedback(0, 3)))).isEmpty();
    assertThat(tree.supports(Rules.parse("2x3+equal-turns"))).isTrue();
    assertThat(tree.supports(Rules.parse("2x3+repeats"))).isFalse();
  }

  @Test
  void readsWhatAnEditorMakesOfIt() {
    String edited =
        "\uFEFF# mine\r\n"
            + VERSION_ONE.replace("2 0B2C 10\n", "").replace("\n", " \r\n\r\n\t").replace("B", "b")
            + "2  0B2C  10";
    assertThat(StrategyTree.parse(edited).toText()).isEqualTo(VERSION_ONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rodeo-tree 1|hello|line 1: found \"hello\", but expected \"rodeo-tree 1\"",
        "rodeo-tree 1|rodeo-tree 2|a newer file needs a newer Rodeo",
        "rules 2x3|rules 3x2|line 2: \"3x2\" cannot be played",
        "rules 2x3|rules 10x36|at most 1,048,576 codes",
        "2 0B2C 10|2 0B2C 11|line 6: found \"2 0B2C 11\", but expected a guess that is valid",
        "2 0B2C 10|# gone|found the end of the file, but expected \"2 0B2C GUESS\", as the secret 10 gives that answer to 01",
        "3 0B1C 20|3 0B1C 02|line 6: found \"2 0B2C 10\", but expected \"4 0B2C GUESS\"",
        "2 1B0C 02|2 0B2C 10|line 7: found \"2 0B2C 10\", but expected \"2 1B0C GUESS\"",
      })
  void refusesWithTheLine(String old, String replacement, String message) {
    assertThatThrownBy(() -> StrategyTree.parse(VERSION_ONE.replace(old, replacement)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void refusesALineTooManyAndAStrategyThatNeverEnds() {
    assertThatThrownBy(() -> StrategyTree.parse(VERSION_ONE + "2 0B0C 12"))
        .hasMessageContaining("line 9")
        .hasMessageContaining("expected the end of the file");
    assertThatThrownBy(
            () -> StrategyTree.of(Rules.parse("2x3"), (candidates, turns) -> Code.parse("01")))
        .hasMessageContaining("after 1000 guesses");
  }
}
