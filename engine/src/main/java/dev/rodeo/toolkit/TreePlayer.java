package dev.rodeo.toolkit;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks down a strategy tree as the answers come. */
final class TreePlayer implements Player {
  private final boolean relabels;
  private TreeNode node;
  private @Nullable Relabelling relabelling;
  private int heard;

  TreePlayer(TreeNode root, boolean relabels) {
    node = root;
    this.relabels = relabels;
  }

  @Override
  public Code guess(MatchView match) {
    List<Turn> turns = match.myTurns();
    for (; heard < turns.size(); heard++) {
      TreeNode next = node.after(turns.get(heard).feedback());
      if (next == null) {
        throw new IllegalStateException(
            "no secret gives these answers; was the tree made for " + match.rules() + "?");
      }
      node = next;
    }
    if (!relabels) {
      return node.guess();
    }
    if (relabelling == null) {
      relabelling = Relabelling.random(match.rules(), match.random());
    }
    return relabelling.apply(node.guess());
  }
}
