package dev.rodeo.engine.referee;

import dev.rodeo.spi.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Seats a fresh copy of a bot in a match that is under way. The copy is first asked for each move
 * that its side has made, as that move was asked for at the time, and is told the move that stands.
 */
public final class Retake implements Seat {
  private final PlayerView actual;
  private final PlayerView shown;
  private final Seat seat;
  private boolean owesSecret;

  /** Whether the copy's latest move is in the match, and so must not be asked for again. */
  private boolean hasMoved;

  private @Nullable Fault fault;

  /** Seats a copy. It is asked for a secret only if its side was. */
  public Retake(RunningBot bot, PlayerView actual, boolean choosesSecret) {
    this.actual = actual;
    shown = new PlayerView(actual.rules(), actual.maxTurns(), actual.movesFirst(), actual.seed());
    shown.whenSecretKnown(actual::markSecretKnown);
    shown.setDealer(actual::secretOrDeal);
    seat = bot.sit(shown);
    owesSecret = choosesSecret;
  }

  @Override
  public Reply move() {
    catchUp();
    if (fault != null) {
      return fault;
    }
    owesSecret = false;
    hasMoved = shown.hasSecret();
    return seat.move();
  }

  @Override
  public Optional<Fault> leave(Outcome outcome) {
    catchUp();
    return seat.leave(outcome);
  }

  private void catchUp() {
    if (actual.hasSecret() && !shown.hasSecret()) {
      if (owesSecret) {
        askAgain();
      }
      shown.setSecret(actual.secret());
    }
    for (int guess = shown.guessesMade(); guess < actual.guessesMade(); guess++) {
      if (actual.isMine(guess)) {
        if (!hasMoved) {
          askAgain();
        }
        hasMoved = false;
        shown.addMyTurn(actual.turn(guess));
      } else {
        shown.addOpponentTurn(actual.turn(guess));
      }
    }
  }

  private void askAgain() {
    if (fault == null && seat.move() instanceof Fault found) {
      fault = found;
    }
  }
}
