package dev.rodeo.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
  /** Gives the bytes a few at a time, as a pipe may. */
  private static LineReader reader(byte[] bytes, int longestLine) {
    ByteArrayInputStream input = new ByteArrayInputStream(bytes);
    return new LineReader(
        (into, offset, length) -> input.read(into, offset, Math.min(3, length)), longestLine);
  }

  private static LineReader firstLineOf(String text) throws IOException {
    LineReader reader = reader(text.getBytes(UTF_8), 100);
    assertThat(reader.nextLine()).isTrue();
    return reader;
  }

  @Property(seed = "1", tries = 200)
  void writesAsStringsWouldAndReadsItBack(@ForAll long seed, @ForAll String anyText)
      throws IOException {
    long number = seed & Long.MAX_VALUE;
    Code code = Rules.parse("10x36").randomCode(new Random(seed));
    String text = new String(anyText.getBytes(UTF_8), UTF_8).replaceAll("[\r\n]", " ");
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    LineWriter writer = new LineWriter(sent::write);
    writer.verb("unfinished").number(1);
    writer.verb("play").number(number).code(code).text(anyText).end();
    writer.send();
    assertThat(sent.toString(UTF_8)).isEqualTo("play " + number + " " + code + " " + text + "\n");

    LineReader reader = reader(sent.toByteArray(), sent.size());
    assertThat(reader.nextLine()).isTrue();
    assertThat(reader.take("pla") || reader.take("plays")).isFalse();
    assertThat(reader.take("play")).isTrue();
    assertThat(reader.number()).isEqualTo(number);
    assertThat(reader.code()).isEqualTo(code);
    assertThat(reader.rest()).isEqualTo(text);
    assertThat(reader.nextLine()).isFalse();
  }

  @Test
  void writesNumbersThatRepeatGrowAndShrink() {
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    LineWriter writer = new LineWriter(sent::write).verb("ids");
    for (long number : new long[] {0, 10, 10, 9, 10, Long.MAX_VALUE, 305, 305, 1000}) {
      writer.number(number);
    }
    writer.end();
    writer.send();
    assertThat(sent.toString(UTF_8))
        .isEqualTo("ids 0 10 10 9 10 9223372036854775807 305 305 1000\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-1", "1x", "9223372036854775808", "18446744073709551617", "１"})
  void whatIsNoNumberIsNegative(String word) throws IOException {
    assertThat(firstLineOf(word + "\n").number()).isNegative();
  }

  @Test
  void takesSpacesAndWindowsLineEndsAndRefusesOddCodes() throws IOException {
    LineReader reader = firstLineOf(" \tplay  0A1é 1Z\r\n");
    assertThat(reader.word()).isEqualTo("play");
    assertThatThrownBy(reader::code).hasMessageContaining("\"0A1é\" is not a code");
    assertThat(reader.code()).hasToString("1z");
    assertThat(reader.hasWord()).isFalse();
  }

  @Test
  void aLineMayFillTheBufferButNotOutgrowItOrLackItsEnd() throws IOException {
    LineReader reader = reader("abcd\nabcde\n".getBytes(UTF_8), 4);
    assertThat(reader.nextLine()).isTrue();
    assertThat(reader.line()).isEqualTo("abcd");
    assertThatThrownBy(reader::nextLine).isInstanceOf(LineReader.EndlessLineException.class);
    assertThat(reader("ab".getBytes(UTF_8), 4).nextLine()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"abcde\n", "abcde\r\n", "abcd\r\r\n", "abcd\re\n"})
  void aWindowsLineEndTakesNoneOfTheLinesRoom(String tooLong) throws IOException {
    LineReader reader = reader(("abcd\r\nefgh\r\n" + tooLong).getBytes(UTF_8), 4);
    assertThat(reader.nextLine()).isTrue();
    assertThat(reader.line()).isEqualTo("abcd");
    assertThat(reader.nextLine()).isTrue();
    assertThat(reader.line()).isEqualTo("efgh");
    assertThatThrownBy(reader::nextLine).isInstanceOf(LineReader.EndlessLineException.class);
  }
}
