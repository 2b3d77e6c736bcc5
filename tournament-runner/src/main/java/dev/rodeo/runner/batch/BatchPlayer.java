package dev.rodeo.runner.batch;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import dev.rodeo.engine.referee.MatchDriver;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.runner.failure.StopSignal;
import dev.rodeo.runner.tournament.PairRange;
import dev.rodeo.runner.tournament.Pairing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Plays batches. Any thread may use it. */
public final class BatchPlayer {
  /** The usual time for a batch, which bounds the play that a crash can lose. */
  public static final Duration SLICE = Duration.ofSeconds(1);

  /** Flights grow while they are quicker than this, and shrink when they are slower. */
  private static final long FLIGHT_NANOS = Duration.ofMillis(100).toNanos();

  private static final int FLIGHT_GROWTH = 4;

  /** A bot that has broken down in this many flights is taken one match at a time from then on. */
  private static final int MOST_GROUNDINGS = 3;

  private final BotSupply supply;
  private final StopSignal stop;
  private final Multiset<String> groundings = ConcurrentHashMultiset.create();

  public BatchPlayer(BotSupply supply, StopSignal stop) {
    this.supply = supply;
    this.stop = stop;
  }

  /**
   * Plays the batch, or whole pairs from its start. It returns early when its slice of time is up;
   * after a restart, as that may disqualify a bot; and when the stop signal is raised.
   */
  public BatchResult play(Batch batch, Duration slice) {
    Pairing pairing = batch.pairing();
    Draws draws = new Draws(batch.game(), pairing);
    Tally tally = new Tally(batch);
    try (Corner one = new Corner(supply, batch.one(), pairing, groundings);
        Corner other = new Corner(supply, batch.other(), pairing, groundings)) {
      long now = System.nanoTime();
      long deadline = now + slice.toNanos();
      long flight = 1;
      // The first pair goes alone, so a bot that always fails never takes a flight down with it.
      while (tally.nextPair() < batch.pairs().end()
          && !tally.hasRestarts()
          && now - deadline < 0
          && !stop.isRaised()) {
        if (flight == 1) {
          playPair(draws, one, other, tally);
        } else {
          new Flight(draws, one, other, stop)
              .play(new PairRange(tally.nextPair(), tally.nextPair() + flight), tally);
        }
        long before = now;
        now = System.nanoTime();
        flight = now - before < FLIGHT_NANOS ? flight * FLIGHT_GROWTH : flight / FLIGHT_GROWTH;
        flight =
            Math.max(
                1,
                Math.min(
                    flight,
                    Math.min(
                        mostPairsInFlight(one, other), batch.pairs().end() - tally.nextPair())));
      }
      return tally.result(one.thinkTime(), other.thinkTime());
    }
  }

  private int mostPairsInFlight(Corner one, Corner other) {
    // In-process there is no round trip to save.
    if ((!one.isRemote() && !other.isRemote()) || isGrounded(one) || isGrounded(other)) {
      return 1;
    }
    return Math.min(one.mostMatchesInFlight(), other.mostMatchesInFlight()) / 2;
  }

  private boolean isGrounded(Corner corner) {
    return groundings.count(corner.label()) >= MOST_GROUNDINGS;
  }

  private void playPair(Draws draws, Corner one, Corner other, Tally tally) {
    List<Restart> restarts = new ArrayList<>(0);
    long opener = 2 * tally.nextPair() + 1;
    boolean oneOpens = draws.oneMovesFirst(opener);
    Corner opens = oneOpens ? one : other;
    Corner follows = oneOpens ? other : one;
    MatchResult first = play(draws, opener, opens, follows, restarts);
    if (!stop.isRaised()) {
      MatchResult second = play(draws, opener + 1, follows, opens, restarts);
      // Once shutdown has begun, a bot that it killed would look as if it had crashed.
      if (!stop.isRaised()) {
        tally.addPair(oneOpens, first, second, restarts);
      }
    }
  }

  private static MatchResult play(
      Draws draws, long number, Corner first, Corner second, List<Restart> restarts) {
    MatchResult result = MatchDriver.play(draws.match(number), first, second);
    first.afterMatch(number, result, Side.FIRST, restarts);
    second.afterMatch(number, result, Side.SECOND, restarts);
    return result;
  }
}
