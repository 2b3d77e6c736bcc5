package dev.rodeo.runner.run;

import dev.rodeo.runner.batch.Batch;
import dev.rodeo.runner.batch.BatchPlayer;
import dev.rodeo.runner.batch.BatchResult;
import dev.rodeo.runner.isolation.BotPool;
import dev.rodeo.runner.schedule.Workers;
import dev.rodeo.runner.tournament.Field;

/** Plays batches on the runner's own threads. */
public final class ThisMachine implements Site {
  @Override
  public String command() {
    return "rodeo";
  }

  @Override
  public void check(Field field) {
    // Every kind of entry runs here.
  }

  @Override
  public Workers open(Job job) {
    int threads = job.context().threads();
    BotPool pool =
        new BotPool(job.launcher(), job.settings().game().rules(), threads, job.openLog());
    return new Threads(threads, pool, new BatchPlayer(pool, job.context().stop()));
  }

  private record Threads(int lanes, BotPool pool, BatchPlayer player) implements Workers {
    @Override
    public int copiesEach() {
      return pool.capacity() / lanes;
    }

    @Override
    public BatchResult play(int lane, Batch batch) {
      return player.play(batch, BatchPlayer.SLICE);
    }

    @Override
    public void close() {
      pool.close();
    }
  }
}
