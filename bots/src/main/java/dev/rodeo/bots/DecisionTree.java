package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A strategy's decisions, by the answers that lead to them. The slow ones are made at once, and the
 * rest when a match first needs them. A full tree decides afresh, which changes no move.
 */
final class DecisionTree {
  /** With at most this many candidates a decision is quick enough to be made within a move. */
  private static final int FEW_CANDIDATES = 1500;

  /** For large rules, whose decisions are all quick, this keeps the work in advance small. */
  private static final int MAX_ADVANCE_DECISIONS_PER_TURN = 32;

  /** A node, its code and the header of its array. */
  private static final int NODE_BYTES = 72;

  private final Function<Candidates, Code> strategy;
  private final int answersPerBull;
  private final Candidates all;
  private final Node root;
  private int room;

  DecisionTree(Rules rules, Function<Candidates, Code> strategy, int maxBytes) {
    this.strategy = strategy;
    answersPerBull = rules.length() + 1;
    room = maxBytes / (NODE_BYTES + Integer.BYTES * answersPerBull * answersPerBull);
    all = Candidates.all(rules);
    root = new Node(strategy.apply(all));
    growSlowBranches(root, all);
  }

  Player newPlayer() {
    return new Player() {
      private Node node = root;

      @Override
      public Code guess(MatchView match) {
        List<Turn> turns = match.myTurns();
        if (!turns.isEmpty()) {
          Feedback answer = turns.get(turns.size() - 1).feedback();
          Node known = node.children == null ? null : node.children[slot(answer)];
          node = known != null ? known : grow(node, answer, Candidates.consistentWith(match));
        }
        return node.guess;
      }
    };
  }

  private void growSlowBranches(Node node, Candidates candidates) {
    int few = Math.max(FEW_CANDIDATES, all.size() / MAX_ADVANCE_DECISIONS_PER_TURN);
    candidates
        .partition(node.guess)
        .forEach(
            (answer, part) -> {
              if (part.size() > few) {
                growSlowBranches(grow(node, answer, part), part);
              }
            });
  }

  private Node grow(Node parent, Feedback answer, Candidates candidates) {
    Node child = new Node(strategy.apply(candidates));
    if (room > 0) {
      room--;
      if (parent.children == null) {
        parent.children = new Node[answersPerBull * answersPerBull];
      }
      parent.children[slot(answer)] = child;
    }
    return child;
  }

  private int slot(Feedback answer) {
    return answer.bulls() * answersPerBull + answer.cows();
  }

  private static final class Node {
    final Code guess;
    @Nullable Node @Nullable [] children;

    Node(Code guess) {
      this.guess = guess;
    }
  }
}
