package dev.rodeo.engine.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
  @Property(seed = "1", tries = 100)
  void isSplitMix64(@ForAll long seed) {
    // The JDK's class is the same generator today, but does not promise to stay so.
    SplittableRandom reference = new SplittableRandom(seed);
    Random random = new SeededRandom(seed);
    for (int draw = 0; draw < 5; draw++) {
      assertThat(random.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Property(seed = "2", tries = 300)
  void boundedDrawsStayInBounds(@ForAll long seed, @ForAll long one, @ForAll long other) {
    long low = Math.min(one, other);
    long high = Math.max(one, other);
    if (low < high) {
      assertThat(new SeededRandom(seed).nextLong(low, high)).isBetween(low, high - 1);
    }
  }

  @Test
  void boundedDrawsAreUniform() {
    Random random = new SeededRandom(3);
    int[] counts = new int[5];
    for (int draw = 0; draw < 50_000; draw++) {
      counts[random.nextInt(-2, 3) + 2]++;
    }
    assertThat(Arrays.stream(counts))
        .allSatisfy(count -> assertThat(count).isBetween(9_700, 10_300));
  }
}
