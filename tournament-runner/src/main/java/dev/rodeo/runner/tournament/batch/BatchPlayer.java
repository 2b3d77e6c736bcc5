package dev.rodeo.runner.tournament.batch;

import static com.google.common.util.concurrent.MoreExecutors.directExecutor;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import dev.rodeo.engine.luck.LuckMeter;
import dev.rodeo.engine.referee.MatchDriver;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.runner.bot.BotSupply;
import dev.rodeo.runner.model.Game;
import dev.rodeo.runner.model.PairRange;
import dev.rodeo.runner.model.play.Batch;
import dev.rodeo.runner.model.play.BatchResult;
import dev.rodeo.runner.model.play.Restart;
import dev.rodeo.runner.support.failure.StopSignal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Plays batches. Any thread may use it. */
public final class BatchPlayer {
  /** The usual time for a batch, which bounds the play that a crash can lose. */
  public static final Duration SLICE = Duration.ofSeconds(1);

  /**
   * Groups of interleaved pairs grow while they are quicker than this, and shrink when they are
   * slower.
   */
  private static final long GROUP_NANOS = Duration.ofMillis(100).toNanos();

  private static final int GROUP_GROWTH = 4;

  /**
   * A bot that has broken down this often while interleaving is taken one match at a time from then
   * on.
   */
  private static final int MOST_BREAKDOWNS = 3;

  private final BotSupply supply;
  private final StopSignal stop;
  private final ExecutorService luckThreads;
  private final Multiset<String> breakdowns = ConcurrentHashMultiset.create();

  /** By the rules and the limit of turns. */
  private final Map<List<Object>, LuckMeter> meters = new ConcurrentHashMap<>();

  public BatchPlayer(BotSupply supply, StopSignal stop) {
    this.supply = supply;
    this.stop = stop;
    luckThreads = stop.threads("luck");
  }

  /**
   * Plays the batch, or whole pairs from its start. It returns early when its slice of time is up;
   * after a restart, as that may disqualify a bot; and when the stop signal is raised.
   */
  public BatchResult play(Batch batch, Duration slice) {

    Draws draws = new Draws(batch.game(), batch.one(), batch.other());

    try (BorrowedBot one = new BorrowedBot(supply, batch.one(), batch, breakdowns);
        BorrowedBot other = new BorrowedBot(supply, batch.other(), batch, breakdowns)) {
      LuckMeter meter = meter(batch);
      Tally tally =
          new Tally(
              batch,
              meter == null ? null : new LuckTally(meter, work -> measure(work, one, other)));
      long now = System.nanoTime();
      long deadline = now + slice.toNanos();
      long group = 1;
      // The first pair goes alone, so a bot that always fails never takes many matches down with
      // it.
      while (tally.nextPair() < batch.pairs().end()
          && !tally.hasRestarts()
          && now - deadline < 0
          && !stop.isRaised()) {
        if (group == 1) {
          playPair(draws, one, other, tally);
        } else {
          new InterleavedMatches(draws, one, other, stop)
              .play(new PairRange(tally.nextPair(), tally.nextPair() + group), tally);
        }
        long before = now;
        now = System.nanoTime();
        group = now - before < GROUP_NANOS ? group * GROUP_GROWTH : group / GROUP_GROWTH;
        group =
            Math.max(
                1,
                Math.min(
                    group,
                    Math.min(mostPairsAtOnce(one, other), batch.pairs().end() - tally.nextPair())));
      }
      return tally.result(one.thinkTime(), other.thinkTime());
    }
  }

  private @Nullable LuckMeter meter(Batch batch) {
    Game game = batch.game();
    return batch.measuresLuck() && LuckMeter.canMeasure(game.rules())
        ? meters.computeIfAbsent(
            List.of(game.rules(), game.maxTurns()),
            unused -> new LuckMeter(game.rules(), game.maxTurns()))
        : null;
  }

  private int mostPairsAtOnce(BorrowedBot one, BorrowedBot other) {
    // In-process there is no round trip to save.
    if ((!one.isRemote() && !other.isRemote()) || breaksOften(one) || breaksOften(other)) {
      return 1;
    }
    return Math.min(one.mostMatchesAtOnce(), other.mostMatchesAtOnce()) / 2;
  }

  private void measure(Runnable work, BorrowedBot one, BorrowedBot other) {
    try {
      (one.isRemote() || other.isRemote() ? luckThreads : directExecutor()).execute(work);
    } catch (RejectedExecutionException stopping) {
      work.run();
    }
  }

  private boolean breaksOften(BorrowedBot bot) {
    return breakdowns.count(bot.label()) >= MOST_BREAKDOWNS;
  }

  private void playPair(Draws draws, BorrowedBot one, BorrowedBot other, Tally tally) {
    List<Restart> restarts = new ArrayList<>(0);
    long opener = 2 * tally.nextPair() + 1;
    boolean oneOpens = draws.oneMovesFirst(opener);
    BorrowedBot opens = oneOpens ? one : other;
    BorrowedBot follows = oneOpens ? other : one;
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
      Draws draws, long number, BorrowedBot first, BorrowedBot second, List<Restart> restarts) {
    MatchResult result = MatchDriver.play(draws.match(number), first, second);
    first.afterMatch(number, result, Side.FIRST, restarts);
    second.afterMatch(number, result, Side.SECOND, restarts);
    return result;
  }
}
