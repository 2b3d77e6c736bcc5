package dev.rodeo.runner.model;

import java.util.Locale;

/** The figure that ranks and Elo follow. The names are stored in results folders. */
public enum RankFigure {
  SCORE,
  SKILL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
