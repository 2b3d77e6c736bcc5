package dev.rodeo.engine.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Spots guesses that need no trial, because a lower guess splits the candidates in the same way.
 *
 * <p>It knows some relabellings that map the candidates, and the valid codes, onto themselves:
 * exchanges of symbols that were never guessed, exchanges of symbols that no candidate holds, and
 * swaps of two positions that leave each earlier guess as it was once symbols are renamed. Missing
 * the others costs only time.
 */
public final class Symmetry {
  private final Packing packing;
  private final int length;

  /** For each symbol, the set of lower symbols that it can be exchanged with. */
  private final long[] lowerTwins;

  private final boolean hasTwins;
  private final List<Swap> swaps = new ArrayList<>();

  /** The candidates must be all the codes that give certain answers to the guesses. */
  public Symmetry(CodeTable table, int[] candidates, long[] guesses) {
    packing = table.packing();
    length = table.rules().length();
    lowerTwins = new long[table.rules().symbols()];
    // Without leading zeros, symbol 0 and position 0 are like no other.
    int firstMovable = table.rules().allowsLeadingZero() ? 0 : 1;

    long held = 0;
    for (int candidate : candidates) {
      held |= table.tally(candidate);
    }
    long guessed = 0;
    for (long guess : guesses) {
      guessed |= packing.tally(guess);
    }
    long movable = (1L << lowerTwins.length) - (1L << firstMovable);
    long absent = movable & ~held;
    long untried = movable & held & ~guessed;
    markTwins(absent);
    markTwins(untried);
    hasTwins = Long.bitCount(absent) > 1 || Long.bitCount(untried) > 1;

    for (int left = firstMovable; left < length; left++) {
      for (int right = left + 1; right < length; right++) {
        Swap swap = new Swap(left, right);
        if (swap.renameToKeep(guesses) && (firstMovable == 0 || swap.rename(0) == 0)) {
          swaps.add(swap);
        }
      }
    }
  }

  private void markTwins(long twins) {
    for (long rest = twins; rest != 0; rest &= rest - 1) {
      lowerTwins[Long.numberOfTrailingZeros(rest)] = twins & ~rest;
    }
  }

  /** Returns whether a lower guess is known to be just as good as the one with these places. */
  public boolean isRedundant(long guess) {
    if (hasTwins) {
      long seen = 0;
      for (int position = 0; position < length; position++) {
        int symbol = packing.symbolAt(guess, position);
        if ((lowerTwins[symbol] & ~seen) != 0) {
          return true;
        }
        seen |= 1L << symbol;
      }
    }
    for (int index = 0; index < swaps.size(); index++) {
      if (swaps.get(index).lowers(guess)) {
        return true;
      }
    }
    return false;
  }

  /** A swap of two positions, with a renaming of symbols. */
  private final class Swap {
    private static final int UNNAMED = -1;

    private final int left;
    private final int right;
    private final int[] names = new int[lowerTwins.length];

    Swap(int left, int right) {
      this.left = left;
      this.right = right;
      Arrays.fill(names, UNNAMED);
    }

    /** Finds the renaming under which each guess is its own image, if there is one. */
    boolean renameToKeep(long[] guesses) {
      for (long guess : guesses) {
        for (int position = 0; position < length; position++) {
          int from = movedTo(position, guess);
          int to = packing.symbolAt(guess, position);
          if (names[from] != UNNAMED && names[from] != to) {
            return false;
          }
          names[from] = to;
        }
      }
      return true;
    }

    boolean lowers(long guess) {
      for (int position = 0; position < length; position++) {
        int change = rename(movedTo(position, guess)) - packing.symbolAt(guess, position);
        if (change != 0) {
          return change < 0;
        }
      }
      return false;
    }

    int rename(int symbol) {
      return names[symbol] == UNNAMED ? symbol : names[symbol];
    }

    private int movedTo(int position, long guess) {
      return packing.symbolAt(
          guess, position == left ? right : position == right ? left : position);
    }
  }
}
