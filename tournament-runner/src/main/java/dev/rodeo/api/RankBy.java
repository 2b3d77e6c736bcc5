package dev.rodeo.api;

/** The figure that ranks, their intervals and Elo follow. */
public enum RankBy {
  /** The share of the points. */
  SCORE,
  /** The same with the luck taken out. This is the default. */
  SKILL
}
