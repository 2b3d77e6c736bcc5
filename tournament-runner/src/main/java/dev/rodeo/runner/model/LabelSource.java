package dev.rodeo.runner.model;

import java.util.Locale;

/** What labels an entry that has no alias. The names are stored in results folders. */
public enum LabelSource {
  NAME,
  FILE,
  /** Its student. This also makes each student's files in a download one entry. */
  STUDENT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
