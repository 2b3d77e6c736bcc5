package dev.rodeo.engine.kernel;

import java.util.Arrays;

/** Measures how one guess after another splits the same secrets. One thread uses it. */
public final class SplitMeasure {
  private final CodeTable table;
  private final Packing packing;

  // The secrets are copied side by side, as every guess reads them all.
  private final long[] places;
  private final long[] tallies;
  private final int[] counts;
  private final byte[] answers;
  private final int hit;

  /** The sizes of the last guess's parts, besides a hit. */
  private final int[] sizes;

  private int parts;

  public SplitMeasure(CodeTable table, int[] secrets) {
    this.table = table;
    packing = table.packing();
    places = new long[secrets.length];
    tallies = new long[secrets.length];
    Arrays.setAll(places, index -> table.places(secrets[index]));
    Arrays.setAll(tallies, index -> table.tally(secrets[index]));
    counts = new int[packing.answerCount()];
    sizes = new int[counts.length];
    answers = new byte[secrets.length];
    hit = table.answer(0, 0);
  }

  /** Splits the secrets by the guess at this index. The other methods tell of that split. */
  public void take(int guess) {
    long guessPlaces = table.places(guess);
    long guessTally = table.tally(guess);
    for (int secret = 0; secret < places.length; secret++) {
      int answer = packing.answer(places[secret], tallies[secret], guessPlaces, guessTally);
      answers[secret] = (byte) answer;
      counts[answer]++;
    }
    counts[hit] = 0;
    parts = 0;
    for (int answer = 0; answer < counts.length; answer++) {
      sizes[parts] = counts[answer];
      parts += -counts[answer] >>> 31;
      counts[answer] = 0;
    }
  }

  /** Returns the number of parts, besides a hit. */
  public int parts() {
    return parts;
  }

  /** Returns the sum, over the parts besides a hit, of a value for each size. */
  public int sum(int[] bySize) {
    int sum = 0;
    for (int part = 0; part < parts; part++) {
      sum += bySize[sizes[part]];
    }
    return sum;
  }

  /** Returns a hash of the answers. */
  public long signature() {
    long signature = 0;
    for (byte answer : answers) {
      signature = (signature + answer) * 0x9E3779B97F4A7C15L;
    }
    return signature;
  }

  /** Returns whether another guess gets the same answer from every secret. */
  public boolean splitsAs(int guess) {
    for (int secret = 0; secret < places.length; secret++) {
      if (packing.answer(places[secret], tallies[secret], table.places(guess), table.tally(guess))
          != answers[secret]) {
        return false;
      }
    }
    return true;
  }
}
