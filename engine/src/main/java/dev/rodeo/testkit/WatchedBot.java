package dev.rodeo.testkit;

import static java.util.Objects.requireNonNull;

import dev.rodeo.engine.plugin.PluginBot;
import dev.rodeo.engine.plugin.StartRequest;
import dev.rodeo.engine.plugin.Startup;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.RunningBot;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A bot under test. The referee reduces an exception to text, but a test should fail with the
 * exception itself, so this keeps the first that the bot throws.
 */
final class WatchedBot implements RunningBot {
  private static final List<String> LIBRARY_PACKAGES =
      List.of("dev.rodeo.spi.", "dev.rodeo.toolkit.", "dev.rodeo.engine.");

  private final PluginBot plugin;
  private String label;
  private @Nullable Throwable thrown;
  private boolean threwAfterMatch;

  private WatchedBot(String role, Supplier<? extends Bot> constructor) {
    label = role;
    plugin =
        new PluginBot(
            Thread.currentThread().getContextClassLoader(),
            () -> requireNonNull(constructor.get(), "the supplier returned null"),
            this::keep);
  }

  /** Makes a bot and prepares it, or fails the test. */
  static WatchedBot start(
      String role,
      Supplier<? extends Bot> constructor,
      Map<String, String> parameters,
      Rules rules) {
    WatchedBot bot = new WatchedBot(role, constructor);
    Startup startup = bot.plugin.start(new StartRequest(parameters, rules, true));
    if (startup.fault().isPresent()) {
      String detail = startup.fault().get().detail();
      throw new AssertionError(role + " cannot start: " + detail + bot.place(), bot.thrown);
    }
    bot.label = role + " (" + startup.info().name() + ")";
    if (!startup.supported()) {
      throw new AssertionError(
          bot.label + " does not support the rules " + rules + "; choose others with withRules");
    }
    return bot;
  }

  String label() {
    return label;
  }

  @Override
  public Seat sit(PlayerView view) {
    Seat seat = plugin.sit(view);
    return new Seat() {
      @Override
      public Reply move() {
        return seat.move();
      }

      @Override
      public Optional<Fault> leave(Outcome outcome) {
        boolean hadThrown = thrown != null;
        Optional<Fault> fault = seat.leave(outcome);
        threwAfterMatch |= !hadThrown && thrown != null;
        return fault;
      }
    };
  }

  /** Fails the test if this bot, on that side, forfeited the match or threw on hearing its end. */
  void requireNoFault(MatchResult result, Side side, Supplier<String> story) {
    Fault fault = result.fault();
    if (fault != null && result.outcome(side) == Outcome.LOSS) {
      String headline = label + " forfeits (" + fault.reason() + "): " + fault.detail();
      throw threwAfterMatch
          ? new AssertionError(headline + "\n" + story.get())
          : new AssertionError(headline + place() + "\n" + story.get(), thrown);
    }
    // A forfeit by the other side came first, and is the one to report.
    if (fault == null && thrown != null) {
      String headline = label + " threw " + thrown + place() + " when the match had ended";
      throw new AssertionError(headline + "\n" + story.get(), thrown);
    }
  }

  private void keep(Throwable latest) {
    if (thrown == null) {
      thrown = latest;
    }
  }

  /** Returns the innermost line of the exception that is neither the JDK's nor the engine's. */
  private String place() {
    if (thrown == null) {
      return "";
    }
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> frame.getFileName() != null)
        .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*"))
        .filter(frame -> LIBRARY_PACKAGES.stream().noneMatch(frame.getClassName()::startsWith))
        .findFirst()
        .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
        .orElse("");
  }
}
