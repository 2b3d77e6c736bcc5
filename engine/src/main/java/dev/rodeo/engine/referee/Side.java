package dev.rodeo.engine.referee;

/** A player's place in the order of play. */
public enum Side {
  FIRST,
  SECOND;

  public Side other() {
    return this == FIRST ? SECOND : FIRST;
  }
}
