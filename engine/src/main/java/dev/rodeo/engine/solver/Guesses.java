package dev.rodeo.engine.solver;

import dev.rodeo.engine.kernel.CodeTable;
import dev.rodeo.engine.kernel.PartCounter;
import dev.rodeo.engine.kernel.SplitMeasure;
import dev.rodeo.engine.kernel.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says what can be known of a position's guesses without searching below them. Thread-safe. */
final class Guesses {
  /** Estimates are in units of this part of a guess. */
  private static final int ESTIMATE_SCALE = 64;

  /**
   * A guess worth searching.
   *
   * @param bound no strategy that starts with it has a lower total
   * @param estimate a guess at that total, by which options are tried
   */
  record Option(int guess, int bound, int estimate) {}

  /**
   * A position's options, the likeliest first.
   *
   * @param branching the most parts, besides a hit, that any guess makes of it or of any subset
   * @param boundOfRest no guess that was left out for its bound has a lower total
   */
  record Options(List<Option> list, int branching, int boundOfRest) {}

  private static final Comparator<Option> LIKELIEST_FIRST =
      Comparator.comparingInt(Option::estimate).thenComparingInt(Option::guess);

  private final CodeTable table;
  private final PartCounter counter;
  private final int[] estimates;

  @SuppressWarnings("ThreadLocalUsage") // It goes with the search's own threads.
  private final ThreadLocal<char[]> workspaces;

  Guesses(CodeTable table) {
    this.table = table;
    PartCounter parts = new PartCounter(table);
    counter = parts;
    workspaces = ThreadLocal.withInitial(parts::newWorkspace);
    // A fit to the optimal totals of sets of each size, in classic and mastermind.
    estimates = new int[table.everyIndex().length + 1];
    for (int size = 1; size < estimates.length; size++) {
      estimates[size] =
          (int)
              Math.round(
                  ESTIMATE_SCALE * Math.max(2.0 * size - 1, size * (1 + StrictMath.log(size) / 2)));
    }
  }

  /**
   * Solves a position in which a possible secret leaves at most one part of two, and returns null
   * for any other. Nothing beats that, as a guess that cannot hit costs two guesses a secret at
   * least.
   */
  @Nullable Verdict solveAtSight(Position position) {
    int[] secrets = position.secrets();
    int size = secrets.length;
    if (size <= 2 || position.guessesLeft() < 2) {
      return position.guessesLeft() < size
          ? Verdict.atLeast(SizeBounds.IMPOSSIBLE)
          : new Verdict(2 * size - 1, secrets[0]);
    }
    Verdict best = null;
    for (int index = 0; index < size && size <= counter.answers() + 2; index++) {
      int repeats = table.repeatedAnswers(secrets, secrets[index], 2);
      if (repeats == 0) {
        return new Verdict(2 * size - 1, secrets[index]);
      }
      if (repeats == 1 && best == null && position.guessesLeft() > 2) {
        best = new Verdict(2 * size, secrets[index]);
      }
    }
    return best;
  }

  /** Returns a lower bound, from the number of parts, for a position not solved at sight. */
  int bound(Position position) {
    char[] parts = workspaces.get();
    int branching = counter.count(position.secrets(), parts);
    int size = position.size();
    int mostWithHit = 0;
    for (int secret : position.secrets()) {
      mostWithHit = Math.max(mostWithHit, parts[secret]);
    }
    return Math.min(
        bound(position, size - 1, mostWithHit, branching),
        bound(position, size, branching, branching));
  }

  /**
   * Returns the guesses that might cost less than a limit, one for each way to split the position.
   *
   * @param history the guesses that led here, packed
   */
  Options options(Position position, long[] history, int limit) {
    int[] secrets = position.secrets();
    char[] parts = workspaces.get();
    int branching = counter.count(secrets, parts);
    int[] boundOfPart = new int[secrets.length + 1];
    Arrays.setAll(
        boundOfPart, size -> SizeBounds.total(size, branching, position.guessesLeftAfter()));
    int[][] boundByParts = new int[2][branching + 1];
    Arrays.setAll(boundByParts[0], count -> bound(position, secrets.length, count, branching));
    Arrays.setAll(boundByParts[1], count -> bound(position, secrets.length - 1, count, branching));

    Symmetry symmetry = new Symmetry(table, secrets, history);
    SplitMeasure measure = new SplitMeasure(table, secrets);
    Map<Long, Option> bySplit = new HashMap<>();
    List<Option> options = new ArrayList<>();
    int boundOfRest = SizeBounds.IMPOSSIBLE;
    int nextSecret = 0;
    for (int guess = 0; guess < estimates.length - 1; guess++) {
      int hits = nextSecret < secrets.length && secrets[nextSecret] == guess ? 1 : 0;
      nextSecret += hits;
      int bound = boundByParts[hits][parts[guess]];
      if (bound < limit && parts[guess] + hits > 1 && !symmetry.isRedundant(table.places(guess))) {
        measure.take(guess);
        bound = secrets.length + measure.sum(boundOfPart);
        if (bound < limit) {
          Option option = new Option(guess, bound, measure.sum(estimates));
          Option earlier = bySplit.putIfAbsent(measure.signature(), option);
          if (earlier == null || !measure.splitsAs(earlier.guess())) {
            options.add(option);
          }
        }
      }
      if (bound >= limit) {
        boundOfRest = Math.min(boundOfRest, bound);
      }
    }
    options.sort(LIKELIEST_FIRST);
    return new Options(options, branching, boundOfRest);
  }

  /** Returns the least total for a guess that leaves some secrets in so many parts. */
  private static int bound(Position position, int left, int parts, int branching) {
    if (parts == 0 || parts > left) {
      return SizeBounds.IMPOSSIBLE;
    }
    // Each further secret costs no less than the one before, so even parts are the cheapest.
    long larger = left % parts;
    long total =
        position.size()
            + larger * SizeBounds.total(left / parts + 1, branching, position.guessesLeftAfter())
            + (parts - larger)
                * SizeBounds.total(left / parts, branching, position.guessesLeftAfter());
    return (int) Math.min(total, SizeBounds.IMPOSSIBLE);
  }
}
