package dev.rodeo.runner.cli;

import com.google.common.base.Strings;
import dev.rodeo.runner.schedule.Progress;
import dev.rodeo.runner.text.Durations;
import dev.rodeo.runner.text.Numbers;
import java.time.Duration;

/** Shows a bar with a time estimate on a terminal, and ever sparser lines elsewhere. */
final class ProgressDisplay implements Progress {
  private static final int BAR_WIDTH = 14;
  private static final long REDRAW_NANOS = Duration.ofMillis(200).toNanos();
  private static final long FIRST_LINE_NANOS = Duration.ofSeconds(10).toNanos();
  private static final long LONGEST_GAP_NANOS = Duration.ofMinutes(5).toNanos();

  private final Terminal terminal;
  private final long started = System.nanoTime();
  private long due;

  ProgressDisplay(Terminal terminal) {
    this.terminal = terminal;
    due = terminal.isInteractive() ? 0 : FIRST_LINE_NANOS;
  }

  @Override
  public void update(long matchesPlayed, long matchesLeft) {
    long elapsed = System.nanoTime() - started;
    if (elapsed < due) {
      return;
    }
    long total = Math.max(1, matchesPlayed + matchesLeft);
    double share = (double) matchesPlayed / total;
    String percent = (int) (100 * share) + "%";
    String left = "";
    if (matchesPlayed > 0) {
      left =
          ", "
              + Durations.rough(
                  Duration.ofMillis((long) (elapsed / 1e6 * matchesLeft / matchesPlayed) + 999))
              + " left";
    }
    if (terminal.isInteractive()) {
      // Under 40 characters: a line that wraps cannot be drawn over.
      terminal.status(
          "["
              + Strings.padEnd("#".repeat((int) (share * BAR_WIDTH)), BAR_WIDTH, '.')
              + "] "
              + percent
              + left);
      due = elapsed + REDRAW_NANOS;
    } else {
      terminal.say("Played " + percent + " of " + Numbers.grouped(total) + " matches" + left + ".");
      due = elapsed + Math.min(elapsed, LONGEST_GAP_NANOS);
    }
  }
}
