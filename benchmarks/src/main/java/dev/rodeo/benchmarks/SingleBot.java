package dev.rodeo.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.StrategyTree;
import org.jspecify.annotations.Nullable;

/** Walks Knuth's tree, and does not allow interleaving. */
public final class SingleBot implements Bot {
  private @Nullable StrategyTree tree;

  @Override
  public String name() {
    return "single";
  }

  @Override
  public void prepare(Rules rules) {
    tree = StrategyTree.of(rules, (candidates, turns) -> candidates.minimaxGuess());
  }

  @Override
  public Player newPlayer() {
    return requireNonNull(tree).newPlayer();
  }
}
