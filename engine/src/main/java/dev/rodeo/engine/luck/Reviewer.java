package dev.rodeo.engine.luck;

import dev.rodeo.engine.kernel.CodeTable;
import dev.rodeo.engine.kernel.GuessSearch;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Judges a player's guesses by the forecasts with which luck is measured. Any thread may use it.
 */
public final class Reviewer {
  /** With more possible secrets, all sensible guesses are worth about the same. */
  private static final int MAX_SECRETS_SEARCHED = 400;

  private static final int TRIED_GUESSES = 24;

  private final CodeTable table;
  private final Forecaster forecaster;
  private final double[] atStart;
  private final int maxTurns;

  /** Makes one for rules whose luck {@linkplain LuckMeter#canMeasure can be measured}. */
  public Reviewer(Rules rules, int maxTurns) {
    table = CodeTable.of(rules);
    forecaster = new Forecaster(table);
    atStart = forecaster.of(table.everyIndex());
    this.maxTurns = maxTurns;
  }

  /** Reviews up to so many of a player's first turns. */
  public List<GuessReview> review(
      List<Turn> own, List<Turn> opponents, boolean movesFirst, int most) {
    List<GuessReview> reviews = new ArrayList<>();
    int[] possible = table.everyIndex();
    int[] theirs = table.everyIndex();
    long[] guesses = new long[0];
    for (int turn = 0; turn < Math.min(most, own.size()); turn++) {
      int heard = movesFirst ? turn : turn + 1;
      double[] opponent = atStart;
      if (heard > 0) {
        Turn last = opponents.get(heard - 1);
        theirs = after(theirs, last);
        opponent =
            last.feedback().bulls() == table.rules().length()
                ? new double[] {1}
                : forecaster.of(theirs);
      }
      double[] points = new double[atStart.length];
      double[] forecast = opponent;
      new Race(table.rules(), maxTurns, movesFirst)
          .points(turn + 1, more -> more < forecast.length ? forecast[more] : 0, points);
      reviews.add(review(turn + 1, own.get(turn), possible, guesses, points));
      possible = after(possible, own.get(turn));
      guesses = Arrays.copyOf(guesses, turn + 1);
      guesses[turn] = table.packing().places(own.get(turn).guess());
    }
    return reviews;
  }

  private GuessReview review(
      int number, Turn turn, int[] possible, long[] earlier, double[] points) {
    Split made = split(possible, table.packing().places(turn.guess()));
    double chance = worth(made::meanChance, points);
    Code best = turn.guess();
    double bestChance = chance;
    for (int guess : rivals(possible, earlier)) {
      double other = worth(split(possible, table.places(guess))::meanChance, points);
      if (other > bestChance + 1e-6) {
        best = table.code(guess);
        bestChance = other;
      }
    }
    int answer = table.packing().answer(turn.feedback());
    boolean wasRuledOut = Arrays.binarySearch(possible, table.indexOf(turn.guess())) < 0;
    return new GuessReview(
        number,
        turn.guess(),
        possible.length,
        wasRuledOut,
        wasRuledOut && made.tellsNothing(),
        chance,
        best,
        bestChance,
        worth(more -> made.chance(answer, more), points) - chance);
  }

  /** Returns the guesses to try: some that could hit, and the one that splits most evenly. */
  private int[] rivals(int[] possible, long[] earlier) {
    if (possible.length > MAX_SECRETS_SEARCHED) {
      return new int[] {possible[possible.length / 2]};
    }
    int tried = Math.min(possible.length, TRIED_GUESSES);
    IntStream some =
        IntStream.range(0, tried).map(index -> possible[index * possible.length / tried]);
    return IntStream.concat(
            some,
            IntStream.of(
                GuessSearch.smallestSum(
                    table, possible, earlier, size -> size * StrictMath.log(size))))
        .toArray();
  }

  private Split split(int[] possible, long guess) {
    return new Split(0, possible, guess, table, forecaster);
  }

  private int[] after(int[] possible, Turn turn) {
    return table.filter(
        possible,
        new long[] {table.packing().places(turn.guess())},
        new int[] {table.packing().answer(turn.feedback())});
  }

  private static double worth(IntToDoubleFunction chances, double[] points) {
    double worth = 0;
    for (int more = 0; more < points.length; more++) {
      worth += chances.applyAsDouble(more) * points[more];
    }
    return worth;
  }
}
