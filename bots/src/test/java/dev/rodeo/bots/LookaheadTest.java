package dev.rodeo.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookaheadTest {
  @ParameterizedTest
  @ValueSource(strings = {"4x7", "4x5+repeats"})
  void countsAsThePlainToolkitDoes(String text) {
    Rules rules = Rules.parse(text);
    Lookahead lookahead = new Lookahead(rules);
    Random random = new Random(1);

    for (int trial = 0; trial < 8; trial++) {
      Code secret = rules.randomCode(random);
      Candidates candidates = Candidates.all(rules);
      for (int turn = 0; turn <= trial % 2; turn++) {
        Code guess = rules.randomCode(random);
        candidates = candidates.after(new Turn(guess, rules.score(secret, guess)));
      }

      List<Prospect> prospects = lookahead.prospects(candidates.codes());

      assertThat(prospects).extracting(Prospect::inOne).contains(1);
      assertThat(prospects).extracting(Prospect::inTwo).contains(mostParts(rules, candidates));
      for (Prospect prospect : prospects) {
        Code guess = prospect.guess();
        assertThat(prospect.inOne()).isEqualTo(candidates.contains(guess) ? 1 : 0);
        assertThat(prospect.inTwo()).isEqualTo(candidates.partSizes(guess).length);
        assertThat(prospect.inThree())
            .isEqualTo(
                candidates.partition(guess).values().stream()
                    .mapToDouble(part -> mostParts(rules, part))
                    .sum());
      }
    }
  }

  private static int mostParts(Rules rules, Candidates candidates) {
    return rules.allCodes().stream()
        .mapToInt(guess -> candidates.partSizes(guess).length)
        .max()
        .orElseThrow();
  }
}
