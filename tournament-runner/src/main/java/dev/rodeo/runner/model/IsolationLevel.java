package dev.rodeo.runner.model;

import java.util.Locale;

/** How far a bot is kept from the runner. */
public enum IsolationLevel {
  NONE,
  PROCESS,
  SANDBOX;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
