package dev.rodeo.engine.referee;

/** Plays a match between two running bots. */
public final class MatchDriver {
  private MatchDriver() {}

  /** Plays on from wherever the match stands. A secret that is set already is not asked for. */
  public static MatchResult play(Match match, RunningBot first, RunningBot second) {
    return play(match, first.sit(match.view(Side.FIRST)), second.sit(match.view(Side.SECOND)));
  }

  /** Plays on between bots that have their seats already. */
  public static MatchResult play(Match match, Seat first, Seat second) {
    while (!match.isOver()) {
      apply(match, (match.pending() == Side.FIRST ? first : second).move());
    }
    MatchResult result = match.result();
    first.leave(result.outcome(Side.FIRST));
    second.leave(result.outcome(Side.SECOND));
    return result;
  }

  /** Gives the referee what came of asking the bot whose move is pending. */
  public static void apply(Match match, Reply reply) {
    if (reply instanceof Move move) {
      match.accept(move.code());
    } else if (reply instanceof Fault fault) {
      match.forfeit(fault);
    } else {
      match.deal();
    }
  }
}
