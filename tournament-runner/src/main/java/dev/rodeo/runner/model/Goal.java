package dev.rodeo.runner.model;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How much of the ranking is to be settled before play ends.
 *
 * @param places how many of the first bots, or in a gauntlet of the best challengers
 * @param margin in Elo: two bots that are closer than this are level
 */
public record Goal(int places, double margin) {
  public static final int ALL = Field.MOST_BOTS;
  public static final double DEFAULT_MARGIN = 2;

  public Goal {
    checkArgument(places >= 1 && places <= ALL && isMargin(margin), "bad goal");
  }

  public static boolean isMargin(double elo) {
    return elo >= 0.1 && elo <= 400;
  }

  /** Returns the places as they are typed. */
  public String placesText() {
    return places == ALL ? "all" : Integer.toString(places);
  }
}
