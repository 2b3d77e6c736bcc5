package dev.rodeo.api;

import static java.util.Objects.requireNonNull;

import dev.rodeo.runner.model.BotLimits;
import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Game;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.support.text.Durations;
import dev.rodeo.runner.support.text.SafeText;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Rules;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What tournaments and duels have in common. Each method stands for the command line's option of
 * that name, and has its default. One thread uses a builder at a time, and may play it again.
 *
 * @param <B> the builder that each method returns
 */
public abstract sealed class PlayBuilder<B extends PlayBuilder<B>>
    permits TournamentBuilder, DuelBuilder {
  final Choices choices = new Choices();
  final List<String> entries = new ArrayList<>();
  Optional<Path> out = Optional.empty();
  boolean overwrite;
  private final Calls calls;
  private final Map<String, Supplier<? extends Bot>> supplied = new HashMap<>();
  private final Set<String> named = new HashSet<>();
  private OptionalInt threads = OptionalInt.empty();
  private Listener listener = new Listener() {};

  PlayBuilder(Calls calls) {
    this.calls = calls;
  }

  /** Enters any ENTRY of the command line, such as {@code knuth} or {@code old=my.jar@depth=2}. */
  public B enter(String entry) {
    entries.add(named("enter", entry));
    return self();
  }

  /** Enters a file, a folder or a zip. */
  public B enter(Path file) {
    BadInputException.check(
        isOnDisk(file) && Files.exists(file),
        "enter",
        file,
        "a file or folder that exists on disk");
    return enter(file.toString());
  }

  /**
   * Enters a bot of this JVM, which plays in it without a limit on memory. The supplier makes a new
   * bot at each call, on any thread. The copies play at once and share their static fields.
   */
  public B enter(String label, Supplier<? extends Bot> bot) {
    entries.add(supply("enter", label, bot));
    return self();
  }

  /** Sets the rules; {@code classic} by default. */
  public B rules(Rules rules) {
    choices.rules(requireNonNull(rules, "rules"));
    return self();
  }

  /** Sets the text that decides all chance; 128 random bits by default, anew for each play. */
  public B seed(String seed) {
    BadInputException.check(!seed.isEmpty(), "seed", "\"\"", "any text");
    choices.seed(seed);
    return self();
  }

  /** Sets where secrets come from; they are chosen by default. */
  public B secrets(Secrets secrets) {
    choices.secrets(dev.rodeo.runner.model.Secrets.valueOf(secrets.name()));
    return self();
  }

  /** Sets the guesses that each player has before a match is drawn; 100 by default. */
  public B maxTurns(int turns) {
    BadInputException.checkRange("maxTurns", turns, 1, Game.MOST_TURNS);
    choices.maxTurns(turns);
    return self();
  }

  /** Sets the limit for a move; a second by default. Zero turns the clock off, for a debugger. */
  public B moveTime(Duration time) {
    choices.moveTime(time.isZero() ? time : checked("moveTime", time));
    return self();
  }

  /** Sets what a bot's moves may overrun by in each match; a second by default. Zero is strict. */
  public B reserve(Duration time) {
    choices.reserve(time.isZero() ? time : checked("reserve", time));
    return self();
  }

  /** Sets the limit for a bot to start and prepare; a minute by default. */
  public B prepareTime(Duration time) {
    choices.prepareTime(checked("prepareTime", time));
    return self();
  }

  /** Sets the limit for each bot's process; 512 MB by default. */
  public B memory(int megabytes) {
    BadInputException.checkRange(
        "memory", megabytes, BotLimits.LEAST_MEGABYTES, BotLimits.MOST_MEGABYTES);
    choices.memoryMegabytes(megabytes);
    return self();
  }

  /**
   * Sets the isolation of all bots. By default all but the bundled ones run in the sandbox. Where
   * none works, a folder or zip of bots is refused.
   */
  public B isolation(Isolation level) {
    choices.isolation(dev.rodeo.runner.model.Isolation.valueOf(level.name()));
    return self();
  }

  /**
   * Sets what labels the bots; by default their students in a course platform's download, and
   * otherwise their names.
   */
  public B labelBy(LabelBy source) {
    choices.labelBy(
        dev.rodeo.runner.model.LabelBy.valueOf(requireNonNull(source, "source").name()));
    return self();
  }

  /** Sets whether luck is measured, as it is by default. If not, skill is the score. */
  public B skill(boolean on) {
    choices.skill(on);
    return self();
  }

  /** Sets the number of threads, which changes no result; one for each core by default. */
  public B threads(int count) {
    BadInputException.checkRange("threads", count, 1, Settings.MOST_THREADS);
    threads = OptionalInt.of(count);
    return self();
  }

  /** Writes a results folder. Without one, nothing is kept. */
  public B out(Path folder) {
    BadInputException.check(isOnDisk(folder), "out", folder, "the name of a folder on disk");
    out = Optional.of(folder);
    return self();
  }

  /** Replaces the results that the folder holds. Its other files stay. */
  public B overwrite() {
    overwrite = true;
    return self();
  }

  /**
   * Keeps so many of each pairing's first matches in the folder, move by move; up to 100 by
   * default.
   */
  public B record(long matches) {
    BadInputException.checkRange("record", matches, 0, Settings.MOST_MATCHES);
    choices.record(matches);
    return self();
  }

  /** Sets who hears of progress, notes and warnings; nobody by default. */
  public B listener(Listener listener) {
    this.listener = requireNonNull(listener, "listener");
    return self();
  }

  /** Returns the entry. An object's label stands for the object, so the two must differ. */
  String named(String method, String entry) {
    BadInputException.check(
        !supplied.containsKey(requireNonNull(entry, "entry")),
        method,
        '"' + entry + '"',
        "it an alias, or the object that has this label another one");
    named.add(entry);
    return entry;
  }

  /** Returns the entry that stands for the bot. */
  String supply(String method, String label, Supplier<? extends Bot> bot) {
    BadInputException.check(
        !label.isBlank()
            && SafeText.line(label, Entry.MOST_LABEL).equals(label)
            && !supplied.containsKey(label)
            && !named.contains(label),
        method,
        '"' + SafeText.line(label, Entry.MOST_LABEL) + "\", ...",
        "each bot a label of its own: one line of up to "
            + Entry.MOST_LABEL
            + " characters, without spaces at its ends");
    supplied.put(label, requireNonNull(bot, "bot"));
    return label;
  }

  <T> T call(Calls.Work<T> work) {
    return calls.play(listener, threads, supplied, work);
  }

  @SuppressWarnings("unchecked") // Both subclasses name themselves.
  private B self() {
    return (B) this;
  }

  /** Child processes and SQLite cannot reach a path in a zip or in memory. */
  private static boolean isOnDisk(Path path) {
    return !path.toString().isEmpty() && path.getFileSystem().equals(FileSystems.getDefault());
  }

  /** A folder stores whole milliseconds. */
  static Duration checked(String method, Duration time) {
    BadInputException.check(
        time.compareTo(Duration.ofMillis(1)) >= 0 && time.compareTo(Durations.LONGEST) <= 0,
        method,
        time,
        "a time from a millisecond to a day");
    return Duration.ofMillis(time.toMillis());
  }
}
