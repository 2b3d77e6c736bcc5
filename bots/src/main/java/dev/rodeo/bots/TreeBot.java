package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.Candidates;
import org.jspecify.annotations.Nullable;

/** A bot whose guess follows from the candidates alone, so that it can remember its decisions. */
abstract class TreeBot extends BundledBot {
  private static final int TREE_BYTES = 8 << 20;

  private @Nullable DecisionTree tree;

  TreeBot(String name, String description) {
    super(name, description);
  }

  /** Returns the guess to make, always the same for the same candidates. */
  abstract Code choose(Candidates candidates);

  @Override
  public void prepare(Rules rules) {
    tree = new DecisionTree(rules, this::choose, TREE_BYTES);
  }

  @Override
  public Player newPlayer() {
    if (tree == null) {
      throw new IllegalStateException(name() + " has no rules yet; call prepare before newPlayer");
    }
    return tree.newPlayer();
  }
}
