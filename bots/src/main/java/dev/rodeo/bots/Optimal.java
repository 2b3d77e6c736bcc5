package dev.rodeo.bots;

import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.StrategyTree;
import org.jspecify.annotations.Nullable;

/**
 * Plays the tree with the fewest guesses that {@code rodeo solve} has found, relabelled afresh in
 * each match so that an opponent cannot pick the secrets that it finds last.
 */
public final class Optimal extends BundledBot {
  private @Nullable StrategyTree tree;

  public Optimal() {
    super("optimal", "Plays a solved tree, for the fewest guesses on average");
  }

  @Override
  public boolean supports(Rules rules) {
    return ShippedTree.find(rules).isPresent();
  }

  @Override
  public void prepare(Rules rules) {
    tree = ShippedTree.load(rules);
  }

  @Override
  public Player newPlayer() {
    if (tree == null) {
      throw new IllegalStateException(name() + " has no rules yet; call prepare before newPlayer");
    }
    return tree.newRelabellingPlayer();
  }
}
