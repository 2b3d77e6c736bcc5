package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import dev.rodeo.toolkit.StrategyTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Foresees how many more guesses the opponent needs, taking a strong tree as its pattern.
 *
 * <p>Any opponent is expected to need what the tree needs for as many candidates. But if its
 * guesses are the tree's own under some relabelling, the secret that it seeks is one of a few in
 * the tree, and the tree tells when it finds each.
 */
final class OpponentModel {
  /** The rest is for an opponent that matches the tree so far by chance. */
  private static final double TRUST_IN_A_MATCH = 0.8;

  /** Fewer guesses fit so many relabellings that counting them is slow and tells little. */
  private static final int GUESSES_TO_MATCH = 2;

  private record Secret(Code code, int guesses) {}

  /** A place in the tree: the guesses that led there, and the secrets that are left. */
  private record Place(List<Code> guesses, List<Secret> secrets) {}

  private final Rules rules;
  private final List<Renaming> openRenamings;
  private final Map<List<Feedback>, Place> places = new HashMap<>();

  /** By class of size, how often the tree needs each number of further guesses. */
  private final double[][] neededBySize;

  OpponentModel(StrategyTree tree) {
    rules = tree.rules();
    openRenamings = Renaming.allOpen(rules.length());
    Candidates all = Candidates.all(rules);
    neededBySize = new double[sizeClass(all.size()) + 1][tree.worst() + 1];
    study(tree, all, List.of(), List.of());
  }

  /** Returns the chance that the opponent needs 0, 1, 2... more guesses to find the secret. */
  double[] guessesNeeded(Code secret, List<Turn> turns) {
    if (!turns.isEmpty() && turns.get(turns.size() - 1).guess().equals(secret)) {
      return new double[] {1};
    }
    int sizeClass = sizeClass(Candidates.consistentWith(rules, turns).size());
    // The tree may have no set of about this size; the last class holds its root.
    while (sum(neededBySize[sizeClass]) == 0) {
      sizeClass++;
    }
    double[] usual = neededBySize[sizeClass];
    double[] matched = neededIfItPlaysTheTree(secret, turns, usual.length);
    double usualWeight = sum(matched) == 0 ? 1 : 1 - TRUST_IN_A_MATCH;
    double usualScale = usualWeight / sum(usual);
    double matchedScale = (1 - usualWeight) / Math.max(1, sum(matched));
    double[] chances = new double[usual.length];
    Arrays.setAll(chances, needed -> usualScale * usual[needed] + matchedScale * matched[needed]);
    return chances;
  }

  /** Counts the relabellings that explain the turns, by the guesses that each would still need. */
  private double[] neededIfItPlaysTheTree(Code secret, List<Turn> turns, int length) {
    double[] counts = new double[length];
    Place place = places.get(turns.stream().map(Turn::feedback).toList());
    if (place == null) {
      return counts;
    }
    for (Renaming open : openRenamings) {
      Renaming renaming = open;
      for (int turn = 0; turn < turns.size() && renaming != null; turn++) {
        renaming = renaming.taking(place.guesses().get(turn), turns.get(turn).guess());
      }
      if (renaming != null) {
        for (Secret each : place.secrets()) {
          if (renaming.taking(each.code(), secret) != null) {
            counts[each.guesses() - turns.size()]++;
          }
        }
      }
    }
    return counts;
  }

  private List<Secret> study(
      StrategyTree tree, Candidates candidates, List<Code> guesses, List<Feedback> answers) {
    Code guess = tree.guessAfter(answers).orElseThrow();
    List<Code> moreGuesses = with(guesses, guess);
    List<Secret> secrets = new ArrayList<>();
    candidates
        .partition(guess)
        .forEach(
            (answer, part) -> {
              if (answer.bulls() == rules.length()) {
                secrets.add(new Secret(guess, moreGuesses.size()));
              } else {
                secrets.addAll(study(tree, part, moreGuesses, with(answers, answer)));
              }
            });
    for (Secret secret : secrets) {
      neededBySize[sizeClass(secrets.size())][secret.guesses() - guesses.size()]++;
    }
    if (guesses.size() >= GUESSES_TO_MATCH && secrets.size() > 1) {
      places.put(answers, new Place(guesses, secrets));
    }
    return secrets;
  }

  /** Gives the smallest sizes a class each, and then three classes to each doubling. */
  private static int sizeClass(int size) {
    return (int) (4.4 * StrictMath.log(size));
  }

  private static double sum(double[] counts) {
    double sum = 0;
    for (double count : counts) {
      sum += count;
    }
    return sum;
  }

  private static <T> List<T> with(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return List.copyOf(longer);
  }
}
