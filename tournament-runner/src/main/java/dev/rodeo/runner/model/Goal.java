package dev.rodeo.runner.model;

/**
 * How much of the ranking is to be settled before play ends.
 *
 * @param places how many of the first bots, or in a gauntlet of the best challengers
 * @param margin in Elo: two bots that are closer than this are level
 */
public record Goal(int places, double margin) {
  public static final int ALL = Field.MAX_BOTS;
}
