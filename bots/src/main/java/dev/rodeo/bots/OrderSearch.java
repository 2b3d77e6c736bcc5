package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Turn;
import java.util.List;
import java.util.Optional;

/** Puts given symbols in order, place by place, so that the bulls come out right for every turn. */
final class OrderSearch {
  private final MatchView match;
  private final Budget budget;

  /** The symbols placed so far, followed by those still to be placed. */
  private final int[] row;

  /** By position and turn, the symbol that was guessed. */
  private final int[][] guessed;

  /** By position and turn, how many bulls must lie there or further right. */
  private final int[][] owed;

  OrderSearch(MatchView match, Budget budget) {
    this.match = match;
    this.budget = budget;
    List<Turn> turns = match.myTurns();
    row = new int[match.rules().length()];
    guessed = new int[row.length][turns.size()];
    owed = new int[row.length + 1][turns.size()];
    for (int index = 0; index < turns.size(); index++) {
      owed[0][index] = turns.get(index).feedback().bulls();
      for (int position = 0; position < row.length; position++) {
        guessed[position][index] = turns.get(index).guess().symbolAt(position);
      }
    }
  }

  /**
   * Returns a code that holds each symbol so many times, or nothing if none fits or the budget is
   * spent.
   */
  Optional<Code> arrange(int[] counts) {
    int filled = 0;
    for (int symbol = 0; symbol < counts.length; symbol++) {
      for (int copy = 0; copy < counts[symbol]; copy++) {
        // Shuffled, so that guesses test new places even while the bulls say little.
        row[filled] = symbol;
        swap(filled, match.random().nextInt(filled + 1));
        filled++;
      }
    }
    budget.spend(counts.length);
    return place(0) ? Optional.of(Code.of(row)) : Optional.empty();
  }

  private boolean place(int position) {
    if (position == row.length) {
      return true;
    }
    long tried = position == 0 && !match.rules().allowsLeadingZero() ? 1 : 0;
    for (int from = position; from < row.length && !budget.isSpent(); from++) {
      int symbol = row[from];
      if ((tried & (1L << symbol)) == 0 && fits(position, symbol)) {
        swap(position, from);
        if (place(position + 1)) {
          return true;
        }
        swap(position, from);
      }
      tried |= 1L << symbol;
    }
    return false;
  }

  private boolean fits(int position, int symbol) {
    int[] there = guessed[position];
    budget.spend(1 + there.length);
    for (int turn = 0; turn < there.length; turn++) {
      int rest = owed[position][turn] - (there[turn] == symbol ? 1 : 0);
      if (rest < 0 || rest >= row.length - position) {
        return false;
      }
      owed[position + 1][turn] = rest;
    }
    return true;
  }

  private void swap(int left, int right) {
    int symbol = row[left];
    row[left] = row[right];
    row[right] = symbol;
  }
}
