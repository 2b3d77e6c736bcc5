package dev.rodeo.engine.referee;

import java.util.Locale;

/** Why a match ended. */
public enum Reason {
  SOLVED,
  TURN_LIMIT,
  ILLEGAL_SECRET,
  ILLEGAL_GUESS,
  EXCEPTION,
  TIME,
  MEMORY,
  CRASH,
  PROTOCOL;

  public boolean isForfeit() {
    return this != SOLVED && this != TURN_LIMIT;
  }

  /** Returns whether a bot that failed in this way cannot be trusted to go on, and is restarted. */
  public boolean breaksBot() {
    return this == TIME || this == MEMORY || this == CRASH || this == PROTOCOL;
  }

  /** Returns the spelling in files and messages, such as {@code illegal-guess}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
