package dev.rodeo.runner.model;

import java.util.Locale;

/** Where the secrets come from. */
public enum SecretSource {
  /** Each bot picks its own. */
  CHOSEN,
  /** The referee draws them uniformly. */
  DEALT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
