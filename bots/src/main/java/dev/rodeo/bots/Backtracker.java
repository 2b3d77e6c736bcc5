package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Finds a code that fits every answer without listing the codes, and so plays any rules. The method
 * is textbook backtracking, in two stages.
 *
 * <p>Bulls plus cows depends only on which symbols a code holds, so {@link SymbolSearch} first
 * picks symbols that fit those totals. {@link OrderSearch} then looks for an order of them that
 * fits the bulls. If a move's steps run out, the bot guesses at random: that answer narrows the
 * search too.
 */
public final class Backtracker extends BundledBot {
  /** A step checks one choice against one turn. */
  private static final int STEPS_PER_MOVE = 400_000;

  public Backtracker() {
    super("backtracker", "Searches for a code that fits every answer; plays rules of any size");
  }

  @Override
  public boolean supports(Rules rules) {
    return true;
  }

  @Override
  public void prepare(Rules rules) {}

  @Override
  public Player newPlayer() {
    return new Player() {
      private @Nullable SymbolSearch symbols;

      @Override
      public Code guess(MatchView match) {
        if (symbols == null) {
          symbols = new SymbolSearch(match.rules(), match.random());
        }
        Budget budget = new Budget(STEPS_PER_MOVE);
        OrderSearch orders = new OrderSearch(match, budget);
        return symbols
            .resume(match.myTurns(), budget, orders::arrange)
            .orElseGet(() -> match.rules().randomCode(match.random()));
      }
    };
  }
}
