package dev.rodeo.runner.model;

/**
 * What is started to get a running bot.
 *
 * @param sha256 of the copied file or folder; empty if nothing was copied
 * @param location the copy's path below {@code entries/}, with forward slashes; for a {@code
 *     COMMAND}, the folder in which it runs
 * @param target the bot's class for a {@code JAR}; its name for a {@code TREE} or {@code SUPPLIED};
 *     the command line for a {@code FOLDER} or {@code COMMAND}
 * @param codeHash of what decides its play, however that was packed; empty if that is unknown
 */
public record Program(Kind kind, String sha256, String location, String target, String codeHash) {
  /** Stands for an entry that could not even be read. */
  public static final Program MISSING = new Program(Kind.NONE, "", "", "");

  /** The names are stored in results folders. */
  public enum Kind {
    JAR,
    TREE,
    PYTHON,
    FOLDER,
    COMMAND,
    /** An object of the JVM that plays the tournament, found again by its label. */
    SUPPLIED,
    NONE;

    /** Returns whether starting it runs somebody's code. A tree is only data. */
    public boolean isCode() {
      return this != TREE && this != NONE;
    }

    /** Returns whether its author deals with the protocol, as a Java bot's does not. */
    public boolean speaksProtocol() {
      return this == PYTHON || this == FOLDER || this == COMMAND;
    }
  }

  public Program(Kind kind, String sha256, String location, String target) {
    this(kind, sha256, location, target, "");
  }

  public boolean isCopied() {
    return !sha256.isEmpty();
  }

  public Program withTarget(String newTarget) {
    return new Program(kind, sha256, location, newTarget, codeHash);
  }

  public Program withCodeHash(String hash) {
    return new Program(kind, sha256, location, target, hash);
  }
}
