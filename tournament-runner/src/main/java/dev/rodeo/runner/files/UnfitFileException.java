package dev.rodeo.runner.files;

import static java.util.Objects.requireNonNull;

/** An entered file that cannot be a bot. The message gives the cause and the mend. */
public final class UnfitFileException extends Exception {
  public UnfitFileException(String problem) {
    super(problem);
  }

  public String problem() {
    return requireNonNull(getMessage());
  }
}
