package dev.rodeo.runner.batch;

import dev.rodeo.engine.referee.MatchDriver;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.runner.failure.StopSignal;
import dev.rodeo.runner.tournament.Pairing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Plays batches. */
public final class BatchPlayer {
  /** A batch is cut short after this long, which bounds the play that a crash can lose. */
  private static final long SLICE_NANOS = Duration.ofSeconds(1).toNanos();

  private final BotSupply supply;
  private final StopSignal stop;

  public BatchPlayer(BotSupply supply, StopSignal stop) {
    this.supply = supply;
    this.stop = stop;
  }

  /**
   * Plays the batch, or whole pairs from its start. It returns early when its time is up; after a
   * pair with a restart, as that may disqualify a bot; and when the stop signal is raised.
   */
  public BatchResult play(Batch batch) {
    Pairing pairing = batch.pairing();
    Draws draws = new Draws(batch.game(), pairing);
    Tally tally = new Tally(batch);
    try (Corner one = new Corner(supply, batch.one(), pairing);
        Corner other = new Corner(supply, batch.other(), pairing)) {
      long started = System.nanoTime();
      for (long pair = batch.pairs().start(); pair < batch.pairs().end(); pair++) {
        List<Restart> restarts = new ArrayList<>(0);
        long opener = 2 * pair + 1;
        boolean oneOpens = draws.oneMovesFirst(opener);
        Corner opens = oneOpens ? one : other;
        Corner follows = oneOpens ? other : one;
        MatchResult first = play(draws, opener, opens, follows, restarts);
        if (stop.isRaised()) {
          break;
        }
        MatchResult second = play(draws, opener + 1, follows, opens, restarts);
        // Once shutdown has begun, a bot that it killed would look as if it had crashed.
        if (stop.isRaised()) {
          break;
        }
        tally.addPair(oneOpens, first, second, restarts);
        if (!restarts.isEmpty() || System.nanoTime() - started > SLICE_NANOS) {
          break;
        }
      }
      return tally.result(one.thinkTime(), other.thinkTime());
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
