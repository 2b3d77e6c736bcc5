package dev.rodeo.benchmarks;

import com.google.common.primitives.Ints;
import dev.rodeo.engine.kernel.CodeTable;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.Candidates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * The trees of knuth and entropy racing on the classic rules, in arrays: no SPI, referee or store.
 */
@State(Scope.Thread)
public class BareRace {
  private final CodeTable table = CodeTable.of(Rules.parse("classic"));
  private final int hit = table.answer(0, 0);

  /** A node is its guess, and then for each answer the place of the next node. */
  private final int nodeSize = 1 + table.packing().answerCount();

  private final int[][] trees = {
    flatten(Candidates::minimaxGuess),
    flatten(candidates -> candidates.bestGuess(size -> size * StrictMath.log(size)))
  };
  private final SplittableRandom random = new SplittableRandom(1);
  private int starter;

  /** Plays a match, and returns its number of guesses. */
  int play() {
    starter ^= 1;
    int[] first = trees[starter];
    int[] second = trees[starter ^ 1];
    int firstsTarget = random.nextInt(table.everyIndex().length);
    int secondsTarget = random.nextInt(table.everyIndex().length);
    int firstsNode = 0;
    int secondsNode = 0;
    for (int guesses = 1; ; guesses += 2) {
      int firstsAnswer = table.answer(firstsTarget, first[firstsNode]);
      if (firstsAnswer == hit) {
        return guesses;
      }
      int secondsAnswer = table.answer(secondsTarget, second[secondsNode]);
      if (secondsAnswer == hit) {
        return guesses + 1;
      }
      firstsNode = first[firstsNode + 1 + firstsAnswer];
      secondsNode = second[secondsNode + 1 + secondsAnswer];
    }
  }

  private int[] flatten(Function<Candidates, Code> strategy) {
    List<Integer> nodes = new ArrayList<>();
    add(Candidates.all(table.rules()), strategy, nodes);
    return Ints.toArray(nodes);
  }

  private int add(Candidates candidates, Function<Candidates, Code> strategy, List<Integer> nodes) {
    int place = nodes.size();
    Code guess = strategy.apply(candidates);
    nodes.addAll(Collections.nCopies(nodeSize, table.indexOf(guess)));
    candidates
        .partition(guess)
        .forEach(
            (feedback, part) -> {
              int answer = table.packing().answer(feedback);
              if (answer != hit) {
                nodes.set(place + 1 + answer, add(part, strategy, nodes));
              }
            });
    return place;
  }
}
