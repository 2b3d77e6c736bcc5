package dev.rodeo.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.spi.Rules;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
  @ParameterizedTest
  @CsvSource({"classic, 0123", "8x8, 01234567", "mastermind, 0000 0001 0011 0012 0123"})
  void keepsEachKindOfOpeningAndFewOthers(String rules, String openings) {
    CodeTable table = CodeTable.of(Rules.parse(rules));
    Symmetry symmetry = new Symmetry(table, table.everyIndex(), new long[0]);
    String[] kinds = openings.split(" ", -1);

    assertThat(
            Arrays.stream(table.everyIndex())
                .filter(index -> !symmetry.isRedundant(table.places(index)))
                .mapToObj(index -> table.code(index).toString()))
        .contains(kinds)
        .hasSizeLessThan(2 * kinds.length);
  }
}
