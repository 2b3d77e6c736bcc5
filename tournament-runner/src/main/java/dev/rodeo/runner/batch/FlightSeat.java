package dev.rodeo.runner.batch;

import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.Retake;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.runner.tournament.Secrets;
import dev.rodeo.spi.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A bot's place in one of many matches in flight.
 *
 * <p>A breakdown with several matches in flight cannot be laid to one of them, so it is not scored.
 * Instead a fresh copy is taken through each match alone: it is asked again for every move that the
 * bot had made, and then plays on. The moves that were made stand, and the opponent is not part of
 * this, so it sees no secret twice.
 */
final class FlightSeat implements Seat {
  private final Corner corner;
  private final PlayerView view;
  private final Secrets secrets;
  private final Seat aloft;
  private @Nullable Retake retake;
  private boolean hasLeft;

  FlightSeat(Corner corner, PlayerView view, Secrets secrets) {
    this.corner = corner;
    this.view = view;
    this.secrets = secrets;
    aloft = corner.sit(view);
  }

  boolean isIn(Corner some) {
    return corner == some;
  }

  @Override
  public void announceMove() {
    aloft.announceMove();
  }

  @Override
  public void announceLeave(Outcome outcome) {
    aloft.announceLeave(outcome);
  }

  /** Returns the move of the copy that is in flight, or null if that has broken down. */
  @Nullable Reply moveAloft() {
    if (!corner.isAloft()) {
      return null;
    }
    Reply reply = aloft.move();
    return corner.staysAloft() ? reply : null;
  }

  /** Tells the outcome to the copy that is in flight, unless that has broken down. */
  void leaveAloft(Outcome outcome) {
    if (!hasLeft && corner.isAloft()) {
      aloft.leave(outcome);
      hasLeft = corner.staysAloft();
    }
  }

  @Override
  public Reply move() {
    Reply reply = moveAloft();
    return reply != null ? reply : retake().move();
  }

  @Override
  public Optional<Fault> leave(Outcome outcome) {
    leaveAloft(outcome);
    return hasLeft ? Optional.empty() : retake().leave(outcome);
  }

  private Retake retake() {
    if (retake == null) {
      retake = new Retake(corner, view, secrets == Secrets.CHOSEN);
    }
    return retake;
  }
}
