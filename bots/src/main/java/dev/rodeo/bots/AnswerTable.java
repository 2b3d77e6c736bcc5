package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import java.util.Arrays;
import java.util.List;

/**
 * The answer of each of some candidates to every guess. An answer is one bit, so the parts that a
 * guess makes are counted by joining bits, which the processor does for many guesses at once.
 */
final class AnswerTable {
  /** The answers to longer codes do not fit the bits of a char. */
  static final int LENGTH = 4;

  /** The pairs of bulls and cows that add up to at most {@link #LENGTH}. */
  static final int ANSWERS = 15;

  static final int HIT = ANSWERS - 1;

  private final char[][] bits;
  private final char[] joined;

  AnswerTable(List<Code> candidates, Guesses guesses) {
    bits = candidates.stream().map(guesses::answersOf).toArray(char[][]::new);
    joined = new char[guesses.places.length];
  }

  /** Fills in the size of the guess's part for each answer. */
  void countParts(int guess, int[] sizes) {
    Arrays.fill(sizes, 0);
    for (char[] row : bits) {
      sizes[Integer.numberOfTrailingZeros(row[guess])]++;
    }
  }

  /** Returns the most parts into which any guess splits the candidates that give this answer. */
  int mostPartsAfter(int guess, int answer) {
    Arrays.fill(joined, (char) 0);
    int size = 0;
    for (char[] row : bits) {
      if (row[guess] == 1 << answer) {
        join(row, joined);
        size++;
      }
    }
    int most = 0;
    for (int next = 0; next < joined.length && most < size; next++) {
      int parts = Integer.bitCount(joined[next]);
      if (parts > most) {
        most = parts;
      }
    }
    return most;
  }

  private static void join(char[] row, char[] into) {
    for (int guess = 0; guess < into.length; guess++) {
      into[guess] |= row[guess];
    }
  }

  /** The codes that may be guessed, packed so that an answer takes two bit counts. */
  static final class Guesses {
    private final long[] places;
    private final long[] symbols;

    Guesses(List<Code> codes) {
      places = codes.stream().mapToLong(Guesses::places).toArray();
      symbols = codes.stream().mapToLong(Guesses::symbols).toArray();
    }

    private char[] answersOf(Code secret) {
      long secretPlaces = places(secret);
      long secretSymbols = symbols(secret);
      char[] row = new char[places.length];
      for (int guess = 0; guess < row.length; guess++) {
        int bulls = Long.bitCount(places[guess] & secretPlaces);
        int shared = Long.bitCount(symbols[guess] & secretSymbols);
        // Numbers the answers by symbols shared, and then by bulls, so that a hit is the last.
        row[guess] = (char) (1 << (shared * (shared + 1) / 2 + bulls));
      }
      return row;
    }

    /** Gives each symbol a bit for each position where it stands. */
    private static long places(Code code) {
      long places = 0;
      for (int position = 0; position < LENGTH; position++) {
        places |= 1L << (code.symbolAt(position) * LENGTH + position);
      }
      return places;
    }

    /** Gives each symbol a bit for each time that it occurs. */
    private static long symbols(Code code) {
      long symbols = 0;
      for (int position = 0; position < LENGTH; position++) {
        symbols |= symbols + (1L << (code.symbolAt(position) * LENGTH));
      }
      return symbols;
    }
  }
}
