package dev.rodeo.runner.process;

/** A process sent more than a line may hold, without a line end. */
public final class EndlessLineException extends Exception {
  EndlessLineException() {
    super("the line is too long");
  }
}
