package dev.rodeo.bots;

/** The work left for a move. It is counted and not timed, so that load never changes a guess. */
final class Budget {
  private int steps;

  Budget(int steps) {
    this.steps = steps;
  }

  void spend(int spent) {
    steps -= spent;
  }

  boolean isSpent() {
    return steps <= 0;
  }
}
