package dev.rodeo.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.StrategyTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExcerptTest {
  @Test
  void spellsOutOnlyWhatCannotBeSeen() {
    assertThat(Excerpt.of("é 牛😀\n\u00a0\u200b\u202e\u2028\ud800"))
        .isEqualTo("é 牛😀\\u000a\\u00a0\\u200b\\u202e\\u2028\\ud800");
  }

  @Test
  void cutsBetweenCharacters() {
    assertThat(Excerpt.of("x".repeat(60))).isEqualTo("x".repeat(60));
    assertThat(Excerpt.of("x".repeat(59) + "😀😀")).isEqualTo("x".repeat(59) + "😀...");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "rodeo-tree 1\nrules %s",
        "rodeo-tree 1\nrules 4x10+%s",
        "rodeo-tree 1\nrules 4x10\n1 - %s"
      })
  void everyParserRefusesWithAShortAndPrintableMessage(String form) {
    String text = form.replace("%s", "a\033[2J" + "b".repeat(1000));
    String word = text.substring(text.lastIndexOf(' ') + 1);
    assertRefused(() -> StrategyTree.parse(text));
    assertRefused(() -> Rules.parse(word));
    assertRefused(() -> Code.parse(word));
  }

  private static void assertRefused(Runnable parse) {
    assertThatIllegalArgumentException()
        .isThrownBy(parse::run)
        .withMessageContaining("a\\u001b[2J")
        .withMessageMatching("[ -~]{1,250}");
  }
}
