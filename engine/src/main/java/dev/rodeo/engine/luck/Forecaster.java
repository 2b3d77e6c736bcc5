package dev.rodeo.engine.luck;

import dev.rodeo.engine.kernel.CodeTable;

/** Forecasts a set of possible secrets by how well it can be split. Immutable. */
final class Forecaster {
  /** Twice as many made no pairing steadier. */
  private static final int TRIED_GUESSES = 8;

  /** Larger sets of one size are much alike, and would be slow to split. */
  private static final int MAX_SECRETS_SPLIT = 2048;

  private static final double GOLDEN_SECTION = 0.6180339887498949;

  private final CodeTable table;
  private final SizeForecasts bySize;
  private final int hit;

  Forecaster(CodeTable table) {
    this.table = table;
    bySize = new SizeForecasts(table);
    hit = table.answer(0, 0);
  }

  int width() {
    return bySize.width();
  }

  /**
   * Returns the forecast, in an array that may be shared. Some guessers search and some take any
   * code that fits, so it lies halfway between the best of a few guesses and their mean.
   */
  double[] of(int[] secrets) {
    int size = secrets.length;
    if (size <= 2 || size > MAX_SECRETS_SPLIT) {
      return bySize.forecast(SizeForecasts.sizeClass(size));
    }
    int tried = Math.min(size, TRIED_GUESSES);
    int[] secretsByClass = new int[SizeForecasts.sizeClass(size) + 1];
    int[] best = new int[0];
    double least = Double.MAX_VALUE;
    for (int index = 0; index < tried; index++) {
      // A stride that does not fall in step with the last symbols.
      double spread = (index + 0.5) * GOLDEN_SECTION;
      int guess = secrets[tried == size ? index : (int) ((spread - (int) spread) * size)];
      int[] parts = table.countByAnswer(secrets, table.places(guess));
      parts[hit] = 0;
      double guesses = add(parts, 1, secretsByClass);
      if (guesses < least) {
        least = guesses;
        best = parts;
      }
    }
    add(best, tried, secretsByClass);

    double[] forecast = new double[width()];
    forecast[1] = 1.0 / size;
    for (int sizeClass = 1; sizeClass < secretsByClass.length; sizeClass++) {
      if (secretsByClass[sizeClass] > 0) {
        double chance = secretsByClass[sizeClass] / (2.0 * tried * size);
        double[] further = bySize.forecast(sizeClass);
        for (int guesses = 2; guesses < forecast.length; guesses++) {
          forecast[guesses] += chance * further[guesses - 1];
        }
      }
    }
    return forecast;
  }

  /** Counts the parts' secrets so many times each, and returns the guesses that they will need. */
  private double add(int[] parts, int times, int[] secretsByClass) {
    double guesses = 0;
    for (int part : parts) {
      if (part > 0) {
        int sizeClass = SizeForecasts.sizeClass(part);
        secretsByClass[sizeClass] += times * part;
        guesses += part * bySize.meanGuesses(sizeClass);
      }
    }
    return guesses;
  }
}
