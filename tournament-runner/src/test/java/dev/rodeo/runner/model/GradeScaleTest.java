package dev.rodeo.runner.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradeScaleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      value = {
        "knuth=80!knuth",
        "random-consistent=50, knuth = 80.5,!random-consistent|knuth",
        "Staff.java@tries=3,depth=4=60,top=best.jar#two=100!Staff.java@tries=3,depth=4|top=best.jar#two",
        "ann@uni.example/Bot.java=1!ann@uni.example/Bot.java"
      })
  void anItemEndsAtItsPoints(String text, String entries) {
    GradeScale scale = GradeScale.TYPE.parse(text);
    assertThat(String.join("|", scale.entries())).isEqualTo(entries);
    assertThat(GradeScale.TYPE.parse(scale.toString())).isEqualTo(scale);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "knuth",
        "=5",
        "knuth=-1",
        "knuth=80,entropy",
        "knuth=A",
        "knuth=1,knuth=2",
        "knuth=7,5"
      })
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> GradeScale.TYPE.parse(text))
        .hasMessageContaining("give each baseline");
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("a", "b.java", "=", ",", "@", "1", "2.5", " ", "{", "#")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void anyTextIsRefusedOrReadsBackTheSame(@ForAll("texts") String text) {
    GradeScale scale;
    try {
      scale = GradeScale.TYPE.parse(text);
    } catch (IllegalArgumentException refused) {
      assertThat(refused).hasMessageContaining("give");
      return;
    }
    assertThat(GradeScale.TYPE.parse(scale.toString())).isEqualTo(scale);
  }
}
