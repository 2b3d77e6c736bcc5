package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * Decides, symbol by symbol, how often each occurs in the secret, so that bulls plus cows comes out
 * right for every turn. What is ruled out stays so, and each move goes on where the last one
 * stopped: a whole match walks the search tree once.
 */
final class SymbolSearch {
  private final Rules rules;

  /** The symbols in the order of deciding: random, so that no secret is always found late. */
  private final int[] order;

  /** For each depth, which of its counts is being tried. This is where the search stands. */
  private final int[] attempts;

  SymbolSearch(Rules rules, Random random) {
    this.rules = rules;
    List<Integer> symbols = new ArrayList<>();
    for (int symbol = 0; symbol < rules.symbols(); symbol++) {
      symbols.add(symbol);
    }
    Collections.shuffle(symbols, random);
    order = new int[symbols.size()];
    for (int depth = 0; depth < order.length; depth++) {
      order[depth] = symbols.get(depth);
    }
    attempts = new int[order.length];
  }

  /**
   * Offers each fitting choice, as counts by symbol, until one is made into a code or the budget is
   * spent.
   */
  Optional<Code> resume(List<Turn> turns, Budget budget, Function<int[], Optional<Code>> arrange) {
    return new Walk(turns, budget, arrange).decide(0, rules.length());
  }

  /** One move's part of the search. */
  private final class Walk {
    private final Budget budget;
    private final Function<int[], Optional<Code>> arrange;
    private final int[] counts = new int[order.length];

    /** By symbol and turn, how often the guess holds the symbol. */
    private final int[][] guessed;

    /** By depth and turn, how many of the guess's symbols are still undecided. */
    private final int[][] undecided;

    /** By depth and turn, how many bulls and cows are still to be explained. */
    private final int[][] owed;

    Walk(List<Turn> turns, Budget budget, Function<int[], Optional<Code>> arrange) {
      this.budget = budget;
      this.arrange = arrange;
      guessed = new int[order.length][turns.size()];
      undecided = new int[order.length + 1][turns.size()];
      owed = new int[order.length + 1][turns.size()];
      for (int index = 0; index < turns.size(); index++) {
        Turn turn = turns.get(index);
        owed[0][index] = turn.feedback().bulls() + turn.feedback().cows();
        for (int position = 0; position < rules.length(); position++) {
          guessed[turn.guess().symbolAt(position)][index]++;
        }
        for (int depth = order.length - 1; depth >= 0; depth--) {
          undecided[depth][index] = undecided[depth + 1][index] + guessed[order[depth]][index];
        }
      }
    }

    Optional<Code> decide(int depth, int freePlaces) {
      if (depth == order.length) {
        return arrange.apply(counts);
      }
      int most = rules.allowsRepeats() ? Math.max(1, freePlaces) : 1;
      while (attempts[depth] <= most) {
        // Once, never, twice and so on: guesses of many different symbols tell more.
        int count = attempts[depth] < 2 ? 1 - attempts[depth] : attempts[depth];
        if (fits(depth, count, freePlaces - count)) {
          counts[order[depth]] = count;
          Optional<Code> code = decide(depth + 1, freePlaces - count);
          if (code.isPresent() || budget.isSpent()) {
            return code;
          }
        }
        attempts[depth]++;
        Arrays.fill(attempts, depth + 1, attempts.length, 0);
      }
      return Optional.empty();
    }

    private boolean fits(int depth, int count, int freePlaces) {
      int symbolsLeft = order.length - 1 - depth;
      int room = rules.allowsRepeats() ? symbolsLeft * rules.length() : symbolsLeft;
      if (freePlaces < 0 || freePlaces > room) {
        return false;
      }
      int[] inGuess = guessed[order[depth]];
      budget.spend(1 + inGuess.length);
      for (int turn = 0; turn < inGuess.length; turn++) {
        int rest = owed[depth][turn] - Math.min(count, inGuess[turn]);
        int open = undecided[depth + 1][turn];
        if (rest < 0 || rest > Math.min(freePlaces, open)) {
          return false;
        }
        // Without repeats, the places that explain nothing need symbols from outside the guess.
        if (!rules.allowsRepeats() && freePlaces - rest > symbolsLeft - open) {
          return false;
        }
        owed[depth + 1][turn] = rest;
      }
      return true;
    }
  }
}
