package dev.rodeo.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DecisionTreeTest {
  private static final Rules RULES = Rules.parse("3x6");

  /** For each decision made, the number of candidates. */
  private final List<Integer> decisions = new ArrayList<>();

  @Test
  void decidesEachPositionOnce() {
    DecisionTree tree = new DecisionTree(RULES, this::first, 1 << 20);
    playAll(tree);
    playAll(tree);

    // This strategy guesses each code in exactly one position.
    assertThat(decisions).hasSize(RULES.allCodes().size());
  }

  @Test
  void stopsGrowingWhenFullAndPlaysTheSame() {
    List<List<Turn>> expected = playAll(new DecisionTree(RULES, Candidates::first, 1 << 20));
    DecisionTree small = new DecisionTree(RULES, this::first, 1000);

    assertThat(playAll(small)).isEqualTo(expected);
    decisions.clear();
    assertThat(playAll(small)).isEqualTo(expected);
    assertThat(decisions).isNotEmpty();
  }

  @Test
  void makesSlowDecisionsBeforeTheFirstMatch() {
    Rules rules = Rules.parse("super-mastermind");
    DecisionTree tree = new DecisionTree(rules, this::first, 1 << 20);
    decisions.clear();
    for (int seed = 0; seed < 100; seed++) {
      SoloMatch.seeded(rules, tree.newPlayer(), seed).playOut();
    }

    assertThat(decisions).isNotEmpty().allMatch(candidates -> candidates <= 1500);
  }

  private Code first(Candidates candidates) {
    decisions.add(candidates.size());
    return candidates.first();
  }

  private static List<List<Turn>> playAll(DecisionTree tree) {
    return RULES.allCodes().stream()
        .map(
            secret ->
                List.copyOf(new SoloMatch(RULES, tree.newPlayer(), secret, 0).playOut().myTurns()))
        .toList();
  }
}
