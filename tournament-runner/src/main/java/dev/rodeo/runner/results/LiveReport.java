package dev.rodeo.runner.results;

import com.google.common.base.Ticker;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.support.failure.StopSignal;
import dev.rodeo.runner.support.failure.WorkFailedException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the report current during play, in at most a fiftieth of the time. For one thread. */
public final class LiveReport {
  private static final Logger LOG = LoggerFactory.getLogger(LiveReport.class);
  private static final int PAUSE_FOR_EACH_WORK = 50;
  private static final Duration MIN_PAUSE = Duration.ofSeconds(3);

  /** What a pairing adds to a page's cost, until a page has been timed. */
  private static final Duration EACH_PAIRING = Duration.ofNanos(100_000);

  private final Exporter exporter;
  private final Ticker clock;
  private long due;

  public LiveReport(FolderLock lock, Field field) {
    this(lock, field, Ticker.systemTicker());
  }

  LiveReport(FolderLock lock, Field field, Ticker clock) {
    // Play must not wait for another rodeo's exports, and a raised signal ends that wait at once.
    StopSignal impatient = new StopSignal();
    impatient.raise(new WorkFailedException("another rodeo is writing the exports"));
    exporter = new Exporter(lock, impatient);
    this.clock = clock;
    pauseAfter(EACH_PAIRING.toNanos() * field.pairings().size());
  }

  /** Writes the standings so far, if that is due. It may be called any number of times a second. */
  public void update() {
    long began = clock.read();
    if (began - due >= 0) {
      try {
        exporter.exportPage();
      } catch (WorkFailedException e) {
        LOG.trace("The report is not brought up to date", e);
      }
      pauseAfter(clock.read() - began);
    }
  }

  private void pauseAfter(long workNanos) {
    due = clock.read() + Math.max(MIN_PAUSE.toNanos(), PAUSE_FOR_EACH_WORK * workNanos);
  }
}
