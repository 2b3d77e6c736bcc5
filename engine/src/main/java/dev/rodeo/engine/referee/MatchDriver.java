package dev.rodeo.engine.referee;

/** Plays a match between two running bots. */
public final class MatchDriver {
  private MatchDriver() {}

  /** Plays on from wherever the match stands: secrets that it has accepted already are dealt. */
  public static MatchResult play(Match match, RunningBot first, RunningBot second) {
    Seat firstSeat = first.sit(match.view(Side.FIRST));
    Seat secondSeat = second.sit(match.view(Side.SECOND));
    while (!match.isOver()) {
      Reply reply = (match.pending() == Side.FIRST ? firstSeat : secondSeat).move();
      if (reply instanceof Move move) {
        match.accept(move.code());
      } else {
        match.forfeit((Fault) reply);
      }
    }
    MatchResult result = match.result();
    firstSeat.leave(result.outcome(Side.FIRST));
    secondSeat.leave(result.outcome(Side.SECOND));
    return result;
  }
}
