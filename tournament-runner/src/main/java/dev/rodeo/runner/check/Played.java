package dev.rodeo.runner.check;

import com.google.common.collect.Iterables;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A finished trial, from the bot's side.
 *
 * @param atEnd what went wrong when the bot heard the result
 */
record Played(Trial trial, MatchResult result, Optional<Fault> atEnd) {
  List<Turn> turns() {
    return movedFirst() ? result.firstTurns() : result.secondTurns();
  }

  List<Turn> partnersTurns() {
    return movedFirst() ? result.secondTurns() : result.firstTurns();
  }

  Optional<Code> secret() {
    return Optional.ofNullable(movedFirst() ? result.firstSecret() : result.secondSecret());
  }

  Optional<Code> target() {
    return Optional.ofNullable(movedFirst() ? result.secondSecret() : result.firstSecret());
  }

  boolean movedFirst() {
    return trial.side() == Side.FIRST;
  }

  boolean solved() {
    return !turns().isEmpty() && target().equals(Optional.of(Iterables.getLast(turns()).guess()));
  }

  /** Returns the fault that cost the bot the match. The partner commits none. */
  Optional<Fault> forfeit() {
    return Optional.ofNullable(result.fault());
  }

  /** Returns the fault that a tournament would hold against the bot: a forfeit or a restart. */
  Optional<Fault> fault() {
    Optional<Fault> restart = atEnd.filter(fault -> fault.reason().breaksBot());
    return restart.or(this::forfeit);
  }

  boolean brokeDown() {
    return fault().filter(fault -> fault.reason().breaksBot()).isPresent();
  }

  /** Returns all that the bot did: its secret, each guess, and the kind of its fault. */
  List<String> moves() {
    List<String> moves = new ArrayList<>();
    secret().ifPresent(code -> moves.add(code.toString()));
    turns().forEach(turn -> moves.add(turn.guess().toString()));
    fault().ifPresent(fault -> moves.add("a fault (" + fault.reason() + ")"));
    return moves;
  }

  /**
   * Returns the trial that goes the same way for the same moves, and lasts no longer for others.
   */
  Trial again() {
    List<Turn> theirs = partnersTurns();
    boolean hit =
        !theirs.isEmpty() && secret().equals(Optional.of(Iterables.getLast(theirs).guess()));
    return new Trial(trial.number(), theirs.size() + (hit ? 0 : 1));
  }
}
