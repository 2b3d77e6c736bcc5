package dev.rodeo.runner.support.text;

import com.google.common.base.CaseFormat;

/** The options that messages name, other than the settings of a tournament. */
public enum Term implements OptionName {
  ANCHOR,
  ANONYMOUS,
  BREADTH,
  FEEDBACK,
  GAUNTLET,
  LIMIT,
  MAX_GUESSES,
  NO_CONFIG,
  ONLY,
  PLAY,
  PUBLIC,
  REMATCH,
  RENAME,
  ROUND,
  SAMPLE,
  SEEDS,
  STRATEGY,
  UNDO,
  WITH,
  WITHDRAW;

  @Override
  public String key() {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name());
  }
}
