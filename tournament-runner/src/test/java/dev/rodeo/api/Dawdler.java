package dev.rodeo.api;

import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import java.util.List;

/**
 * Guesses the lowest code that fits, but may waste its second guess on repeating its first. As the
 * secrets are uniform, its exact score against another follows from counting.
 *
 * @param chance that of the wasted guess
 */
record Dawdler(double chance) implements Bot {
  private static final int MAX_GUESSES = 12;

  @Override
  public String name() {
    return "dawdler";
  }

  @Override
  public Player newPlayer() {
    return match ->
        match.myTurns().size() == 1 && match.random().nextDouble() < chance
            ? match.myTurns().get(0).guess()
            : Candidates.consistentWith(match).first();
  }

  /** Returns its mean score against the others of a field that it is in. */
  double exactSkill(List<Dawdler> field, Rules rules) {
    // Against itself it scores a half.
    return (field.stream().mapToDouble(other -> exactScore(other, rules)).sum() - 0.5)
        / (field.size() - 1);
  }

  private double exactScore(Dawdler opponent, Rules rules) {
    double[] mine = guesses(rules);
    double[] theirs = opponent.guesses(rules);
    double score = 0;
    for (int own = 1; own < MAX_GUESSES; own++) {
      for (int other = own; other < MAX_GUESSES; other++) {
        // With equally many guesses, whoever moves first wins.
        score += mine[own] * theirs[other] * (own == other ? 0.5 : 1);
      }
    }
    return score;
  }

  /** Returns the chance of needing each number of guesses. */
  private double[] guesses(Rules rules) {
    double[] chances = new double[MAX_GUESSES];
    List<Code> secrets = rules.allCodes();
    for (Code secret : secrets) {
      int guesses = 1;
      for (Candidates left = Candidates.all(rules); !left.first().equals(secret); guesses++) {
        left = left.after(new Turn(left.first(), rules.score(secret, left.first())));
      }
      chances[guesses] += (1 - chance) / secrets.size();
      chances[guesses == 1 ? 1 : guesses + 1] += chance / secrets.size();
    }
    return chances;
  }
}
