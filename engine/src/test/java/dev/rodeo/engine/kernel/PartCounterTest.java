package dev.rodeo.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartCounterTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "4x6",
        "3x5+repeats",
        "5x3+repeats",
        "10x2+repeats",
        "2x36+repeats+no-leading-zero"
      })
  void agreesWithCountingOneGuessAtATime(String text) {
    Rules rules = Rules.parse(text);
    List<Code> codes = rules.allCodes();
    PartCounter counter = new PartCounter(CodeTable.of(rules));
    Random random = new Random(1);
    for (int size : new int[] {1, 2, 3, 4, 5, 6, 60}) {
      int[] secrets = random.ints(0, codes.size()).distinct().limit(size).sorted().toArray();
      long[] parts = counter.newWorkspace();
      int most = counter.count(secrets, parts, Integer.MAX_VALUE);
      int[] expected =
          codes.stream()
              .mapToInt(
                  guess ->
                      (int)
                          Arrays.stream(secrets)
                              .mapToObj(codes::get)
                              .filter(secret -> !secret.equals(guess))
                              .map(secret -> rules.score(secret, guess))
                              .distinct()
                              .count())
              .toArray();
      assertThat(
              IntStream.range(0, codes.size())
                  .map(guess -> PartCounter.parts(parts, guess))
                  .toArray())
          .isEqualTo(expected);
      assertThat(most).isEqualTo(Arrays.stream(expected).max().orElseThrow());
    }
  }
}
