package dev.rodeo.bots;

import static java.util.Comparator.comparingDouble;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the guesses that are best for some deadline, or for some mix of deadlines.
 *
 * <p>Two guesses find one secret for each part that the first makes. So three find, in each part of
 * the first, as many as the most parts that a second can make of it. That count is costly, and is
 * made only for guesses that look good by the sizes of their parts.
 */
final class Lookahead {
  /** Weights for 0 to 4 guesses left, from desperate to comfortable. Each nominates guesses. */
  private static final double[][] OUTLOOKS = {
    {0, 100, 10, 1, 0}, {0, 1, 100, 1, 0}, {0, 0.3, 0.5, 1, 0}, {0, 0, 0, 1, 0.5}
  };

  /** For each outlook. More would gain about 0.01 points in 100. */
  private static final int NOMINEES = 24;

  private final Rules rules;
  private final List<Code> codes;
  private final AnswerTable.Guesses guesses;

  /** By the size of a part, about how many of it two more guesses find, and three. */
  private final double[] foundInTwo;

  private final double[] foundInThree;

  Lookahead(Rules rules) {
    this.rules = rules;
    codes = rules.allCodes();
    guesses = new AnswerTable.Guesses(codes);
    // These curves were tuned on classic; the score is not sensitive to them.
    foundInTwo = levellingOff(13, 1.5);
    foundInThree = levellingOff(100, 3);
  }

  /** Returns at least one prospect. None is as good as another for every deadline. */
  List<Prospect> prospects(List<Code> candidates) {
    int size = candidates.size();
    for (Code guess : candidates) {
      if (size <= AnswerTable.ANSWERS && tellsApart(guess, candidates)) {
        return List.of(new Prospect(guess, 1, size, size, size));
      }
    }
    AnswerTable table = new AnswerTable(candidates, guesses);
    List<Prospect> estimates = estimateAll(table);
    List<Prospect> best = new ArrayList<>();
    for (Prospect estimate : nominees(estimates)) {
      keepIfUnbeaten(estimate, table, best);
    }
    return List.copyOf(best);
  }

  private boolean tellsApart(Code guess, List<Code> candidates) {
    return candidates.stream().map(secret -> rules.score(secret, guess)).distinct().count()
        == candidates.size();
  }

  /** Of guesses with the same sizes for the same answers, mostly mirror images, keeps the first. */
  private List<Prospect> estimateAll(AnswerTable table) {
    List<Prospect> estimates = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    int[] sizes = new int[AnswerTable.ANSWERS];
    for (int guess = 0; guess < codes.size(); guess++) {
      table.countParts(guess, sizes);
      long fingerprint = 0;
      for (int size : sizes) {
        fingerprint = fingerprint * 1021 + size;
      }
      if (seen.add(fingerprint)) {
        Prospect estimate = estimate(codes.get(guess), sizes);
        if (estimate.inTwo() > 1) {
          estimates.add(estimate);
        }
      }
    }
    return estimates;
  }

  private Prospect estimate(Code guess, int[] sizes) {
    int parts = 0;
    double inThree = 0;
    double inFour = 0;
    for (int size : sizes) {
      parts += Math.min(size, 1);
      inThree += foundInTwo[size];
      inFour += foundInThree[size];
    }
    return new Prospect(guess, sizes[AnswerTable.HIT], parts, inThree, inFour);
  }

  private static List<Prospect> nominees(List<Prospect> estimates) {
    List<Prospect> nominees = new ArrayList<>();
    for (double[] outlook : OUTLOOKS) {
      estimates.sort(comparingDouble(estimate -> -estimate.worth(outlook)));
      List<Prospect> top = estimates.subList(0, Math.min(NOMINEES, estimates.size()));
      nominees.addAll(top);
      top.clear();
    }
    return nominees;
  }

  /** Counts down what three guesses find, part by part, and gives up once another is as good. */
  private void keepIfUnbeaten(Prospect estimate, AnswerTable table, List<Prospect> best) {
    int guess = Collections.binarySearch(codes, estimate.guess());
    int[] sizes = new int[AnswerTable.ANSWERS];
    table.countParts(guess, sizes);
    int toBeat = 0;
    for (Prospect other : best) {
      if (other.isAsGoodAs(estimate.withInThree(0))) {
        toBeat = Math.max(toBeat, (int) other.inThree());
      }
    }
    int atMost = Arrays.stream(sizes).map(Lookahead::mostPartsConceivable).sum();
    for (int answer = 0; answer < sizes.length && atMost > toBeat; answer++) {
      if (sizes[answer] > 2) {
        atMost -= mostPartsConceivable(sizes[answer]) - table.mostPartsAfter(guess, answer);
      }
    }
    if (atMost > toBeat) {
      Prospect counted = estimate.withInThree(atMost);
      best.removeIf(counted::isAsGoodAs);
      best.add(counted);
    }
  }

  /** One answer never comes: a single cow with the rest bulls. */
  private static int mostPartsConceivable(int size) {
    return Math.min(size, AnswerTable.ANSWERS - 1);
  }

  /** Returns a curve that starts as the size itself and tends to the limit. */
  private double[] levellingOff(double limit, double sharpness) {
    return IntStream.rangeClosed(0, codes.size())
        .mapToDouble(
            size ->
                size / StrictMath.pow(1 + StrictMath.pow(size / limit, sharpness), 1 / sharpness))
        .toArray();
  }
}
