package dev.rodeo.engine.referee;

import dev.rodeo.spi.Outcome;
import java.util.Optional;

/** A running bot's place in one match. */
public interface Seat {
  /** Asks for the secret if the view has none yet, and otherwise for a guess. */
  Reply move();

  /** Tells the bot how the match ended. A fault in hearing it changes no result. */
  Optional<Fault> leave(Outcome outcome);
}
