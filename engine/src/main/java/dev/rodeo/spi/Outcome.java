package dev.rodeo.spi;

/** How a match ended for one player. A forfeit is a loss for its cause and a win for the other. */
public enum Outcome {
  /** Worth one point. */
  WIN,
  /** Worth half a point. */
  DRAW,
  /** Worth nothing. */
  LOSS
}
