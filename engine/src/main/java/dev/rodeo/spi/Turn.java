package dev.rodeo.spi;

import java.util.Objects;

/**
 * A guess and the referee's answer to it.
 *
 * @param guess the code that was guessed
 * @param feedback how near it came
 */
public record Turn(Code guess, Feedback feedback) {
  /** Checks that neither part is null. */
  public Turn {
    Objects.requireNonNull(guess, "guess");
    Objects.requireNonNull(feedback, "feedback");
  }
}
