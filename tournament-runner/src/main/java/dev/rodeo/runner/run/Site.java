package dev.rodeo.runner.run;

import dev.rodeo.runner.files.BotLog;
import dev.rodeo.runner.isolation.Launcher;
import dev.rodeo.runner.schedule.Workers;
import dev.rodeo.runner.tournament.Field;
import dev.rodeo.runner.tournament.Settings;
import java.util.function.Function;

/** Where a tournament's batches are played. All else happens on this machine. */
public interface Site {
  /** What it takes to play a tournament's batches. */
  record Job(
      Context context,
      Settings settings,
      Field field,
      Launcher launcher,
      Function<String, BotLog> openLog) {}

  /** Returns the words that a user types before {@code run} or {@code resume}. */
  String command();

  /** Refuses a field that cannot be played here. Nothing has been written yet. */
  void check(Field field);

  Workers open(Job job);
}
