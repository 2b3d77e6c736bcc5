package dev.rodeo.runner.batch;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rodeo.engine.referee.Match;
import dev.rodeo.engine.referee.MatchDriver;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.runner.failure.StopSignal;
import dev.rodeo.runner.tournament.PairRange;
import java.util.ArrayList;
import java.util.List;

/**
 * Many matches of one pairing, played at once to share their round trips.
 *
 * <p>One bot at a time is sent all its questions, and then its answers are read. So its clock runs
 * for as long as it works, and never hides behind the other's. If a bot breaks down, the questions
 * stop, and the driver finishes the matches one at a time: see {@link FlightSeat}.
 */
final class Flight {
  private record Table(long number, Match match, FlightSeat first, FlightSeat second) {
    FlightSeat seat(Side side) {
      return side == Side.FIRST ? first : second;
    }

    Side sideOf(Corner corner) {
      return first.isIn(corner) ? Side.FIRST : Side.SECOND;
    }
  }

  private final Draws draws;
  private final Corner one;
  private final Corner other;
  private final StopSignal stop;
  private final List<Table> tables = new ArrayList<>();

  Flight(Draws draws, Corner one, Corner other, StopSignal stop) {
    this.draws = draws;
    this.one = one;
    this.other = other;
    this.stop = stop;
  }

  /** Plays the pairs, or whole pairs from their start, into the tally. */
  void play(PairRange pairs, Tally tally) {
    one.takeOff();
    other.takeOff();
    for (long number = 2 * pairs.start() + 1; number <= 2 * pairs.end(); number++) {
      Match match = draws.match(number);
      boolean oneFirst = draws.oneMovesFirst(number);
      tables.add(
          new Table(
              number,
              match,
              seat(oneFirst ? one : other, match, Side.FIRST),
              seat(oneFirst ? other : one, match, Side.SECOND)));
    }
    List<Table> open = new ArrayList<>(tables);
    while (!open.isEmpty() && isAloft()) {
      moveAll(one, open);
      moveAll(other, open);
      open.removeIf(table -> table.match().isOver());
    }
    leaveAll(one);
    leaveAll(other);
    if (finishEach(tally)) {
      one.land();
      other.land();
    }
  }

  private FlightSeat seat(Corner corner, Match match, Side side) {
    return new FlightSeat(corner, match.view(side), draws.game().secrets());
  }

  private boolean isAloft() {
    return one.isAloft() && other.isAloft() && !stop.isRaised();
  }

  private void moveAll(Corner corner, List<Table> open) {
    if (!isAloft()) {
      return;
    }
    List<Table> due = new ArrayList<>(open.size());
    for (Table table : open) {
      FlightSeat seat = table.seat(table.match().pending());
      if (!table.match().isOver() && seat.isIn(corner)) {
        seat.announceMove();
        due.add(table);
      }
    }
    for (Table table : due) {
      Reply reply = table.seat(table.match().pending()).moveAloft();
      if (reply == null) {
        return;
      }
      MatchDriver.apply(table.match(), reply);
    }
  }

  private void leaveAll(Corner corner) {
    if (!isAloft()) {
      return;
    }
    for (Table table : tables) {
      Side side = table.sideOf(corner);
      table.seat(side).announceLeave(table.match().result().outcome(side));
    }
    for (Table table : tables) {
      Side side = table.sideOf(corner);
      table.seat(side).leaveAloft(table.match().result().outcome(side));
    }
  }

  /** Finishes and counts the matches in order, and returns whether it came to the last. */
  private boolean finishEach(Tally tally) {
    Multiset<List<Object>> byBotAndBlock = HashMultiset.create();
    boolean disqualified = false;
    for (int index = 0; index < tables.size(); index += 2) {
      // A disqualified bot's matches count for nothing, and playing them out could take minutes.
      if (stop.isRaised() || disqualified) {
        return false;
      }
      List<Restart> restarts = new ArrayList<>(0);
      MatchResult opener = finish(tables.get(index), restarts);
      MatchResult closer = finish(tables.get(index + 1), restarts);
      // Once shutdown has begun, a bot that it killed would look as if it had crashed.
      if (!stop.isRaised()) {
        tally.addPair(tables.get(index).first().isIn(one), opener, closer, restarts);
      }
      for (Restart restart : restarts) {
        disqualified |=
            byBotAndBlock.add(List.of(restart.bot(), restart.block()), 1) + 1 >= Restart.LIMIT;
      }
    }
    return true;
  }

  private MatchResult finish(Table table, List<Restart> restarts) {
    MatchResult result = MatchDriver.play(table.match(), table.first(), table.second());
    one.afterMatch(table.number(), result, table.sideOf(one), restarts);
    other.afterMatch(table.number(), result, table.sideOf(other), restarts);
    return result;
  }
}
