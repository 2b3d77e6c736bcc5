package dev.rodeo.runner.check;

import com.google.common.collect.Lists;
import dev.rodeo.runner.batch.BotCopy;
import dev.rodeo.runner.batch.ThinkTime;
import dev.rodeo.runner.failure.StopSignal;
import dev.rodeo.runner.files.LogBuffer;
import dev.rodeo.runner.isolation.BotPool;
import dev.rodeo.runner.isolation.Launcher;
import dev.rodeo.runner.tournament.Entry;
import dev.rodeo.runner.tournament.Game;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A fresh copy of a bot, and the rounds of trials that it plays. A breakdown ends a round. */
final class Sparring implements AutoCloseable {
  /** A slow bot's first round is cut short after this long. */
  private static final Duration ROUND = Duration.ofSeconds(5);

  /** A replay has no more moves than the first round, so this stops only a bot that slows down. */
  private static final Duration REPLAY = ROUND.multipliedBy(3);

  private final Entry entry;
  private final Game game;
  private final StopSignal stop;
  private final BotPool pool;
  private final BotCopy copy;

  Sparring(Launcher launcher, Entry entry, Game game, StopSignal stop) {
    this.entry = entry;
    this.game = game;
    this.stop = stop;
    // A pool of its own, as a shared one would hand out a copy that has played before.
    pool = new BotPool(launcher, game.rules(), 1, LogBuffer::new);
    copy = pool.borrow(entry);
  }

  /** Plays all trials in order, one at a time; a slow bot gets at least one of each kind. */
  List<Played> firstRound() {
    return play(Trial.all(), 1, ROUND, true);
  }

  /** Plays these matches again in the order given, with this many in flight. */
  List<Played> replay(List<Played> matches, int atOnce) {
    return play(Lists.transform(matches, Played::again), atOnce, REPLAY, false);
  }

  ThinkTime takeThinkTime() {
    return copy.takeThinkTime();
  }

  private List<Played> play(List<Trial> trials, int atOnce, Duration budget, boolean mayHurry) {
    long deadline = System.nanoTime() + budget.toNanos();
    Deque<Bout> inFlight = new ArrayDeque<>();
    List<Played> played = new ArrayList<>();
    int started = 0;
    while (true) {
      stop.check();
      boolean late = System.nanoTime() - deadline > 0;
      if (inFlight.size() < atOnce && started < trials.size() && (!late || started < Trial.KINDS)) {
        inFlight.add(new Bout(trials.get(started++), game, copy));
      }
      Bout bout = inFlight.poll();
      if (bout == null) {
        return played;
      }
      Optional<Played> over = bout.step(late && mayHurry);
      over.ifPresentOrElse(played::add, () -> inFlight.add(bout));
      if (over.isPresent() && over.get().brokeDown()) {
        return played;
      }
    }
  }

  @Override
  public void close() {
    pool.giveBack(entry, copy);
    pool.close();
  }
}
