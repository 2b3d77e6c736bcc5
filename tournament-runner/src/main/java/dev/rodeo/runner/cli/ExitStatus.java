package dev.rodeo.runner.cli;

/** What a command tells the shell. */
final class ExitStatus {
  static final int DONE = 0;
  static final int NEGATIVE_VERDICT = 1;
  static final int BAD_INPUT = 2;
  static final int CANNOT_FINISH = 3;
  static final int INTERRUPTED = 130;

  private ExitStatus() {}
}
