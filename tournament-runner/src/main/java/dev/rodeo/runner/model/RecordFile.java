package dev.rodeo.runner.model;

import java.nio.file.Files;
import java.nio.file.Path;

/** The file that holds a tournament, and that makes the folder around it a results folder. */
public final class RecordFile {
  public static final String RANKINGS = "rankings.csv";
  public static final String PARTIAL_RANKINGS = "rankings.partial.csv";
  public static final String NAME = "tournament.db";

  private RecordFile() {}

  /** Returns whether this is a results folder. */
  public static boolean isIn(Path folder) {
    return Files.exists(folder.resolve(NAME));
  }
}
