package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import dev.rodeo.toolkit.StrategyTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Chooses the racer's guesses, by weighing its prospects against the opponent's progress. */
final class RacePlan {
  /** So early, a search would be slow and the opponent has shown little. */
  private static final int GUESSES_FROM_TREE = 2;

  /** With at most this many candidates a search is quick enough to be made within a move. */
  private static final int FEW_CANDIDATES = 150;

  /** About 6 MB. A full cache searches afresh, which changes no move. */
  private static final int MAX_POSITIONS = 20_000;

  /** Where the race is already won or lost, finishing sooner still counts for a little. */
  private static final double HASTE = 1e-4;

  private final StrategyTree tree;
  private final Lookahead lookahead;
  private final OpponentModel opponent;

  /** Prospects do not depend on the opponent, so they serve every match. */
  private final Map<List<Turn>, List<Prospect>> cache = new HashMap<>();

  RacePlan(StrategyTree tree) {
    this.tree = tree;
    lookahead = new Lookahead(tree.rules());
    opponent = new OpponentModel(tree);
    searchSlowPositions(List.of(), Candidates.all(tree.rules()));
  }

  /** Returns the guess that follows these turns, which are the match's own before relabelling. */
  Code guessAfter(List<Turn> turns, MatchView match) {
    if (turns.size() < GUESSES_FROM_TREE) {
      return openingAfter(turns);
    }
    List<Prospect> prospects = prospectsAfter(turns);
    if (prospects.size() == 1) {
      return prospects.get(0).guess();
    }
    double[] chances = chancesOfGuessesLeft(match);
    return Collections.max(prospects, Comparator.comparingDouble(each -> each.worth(chances)))
        .guess();
  }

  private Code openingAfter(List<Turn> turns) {
    return tree.guessAfter(turns.stream().map(Turn::feedback).toList()).orElseThrow();
  }

  private void searchSlowPositions(List<Turn> turns, Candidates candidates) {
    if (candidates.size() <= FEW_CANDIDATES) {
      return;
    }
    if (turns.size() == GUESSES_FROM_TREE) {
      prospectsAfter(turns);
      return;
    }
    Code guess = openingAfter(turns);
    candidates
        .partition(guess)
        .forEach(
            (answer, part) -> {
              List<Turn> longer = new ArrayList<>(turns);
              longer.add(new Turn(guess, answer));
              searchSlowPositions(longer, part);
            });
  }

  private List<Prospect> prospectsAfter(List<Turn> turns) {
    List<Prospect> prospects = cache.get(turns);
    if (prospects == null) {
      Candidates candidates = Candidates.consistentWith(tree.rules(), turns);
      prospects = lookahead.prospects(candidates.codes());
      if (candidates.size() > 2 && cache.size() < MAX_POSITIONS) {
        cache.put(List.copyOf(turns), prospects);
      }
    }
    return prospects;
  }

  /** Returns the chance that 0, 1, 2... guesses, this one included, come in time to win. */
  private double[] chancesOfGuessesLeft(MatchView match) {
    double[] needs = opponent.guessesNeeded(match.mySecret(), match.opponentTurns());
    int most = Math.min(Prospect.HORIZON, match.maxTurns() - match.myTurns().size());
    double[] chances = new double[Prospect.HORIZON + 1];
    for (int needed = 0; needed < needs.length; needed++) {
      // Hitting in the same round as the opponent is a draw under equal turns: half a win.
      int otherwise = needed;
      if (match.rules().equalTurns()) {
        otherwise = match.movesFirst() ? Math.max(0, needed - 1) : needed + 1;
      }
      chances[Math.min(needed, most)] += needs[needed] / 2;
      chances[Math.min(otherwise, most)] += needs[needed] / 2;
    }
    for (int left = 1; left < chances.length; left++) {
      chances[left] += HASTE;
    }
    return chances;
  }
}
