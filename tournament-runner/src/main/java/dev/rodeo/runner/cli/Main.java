package dev.rodeo.runner.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.rodeo.runner.failure.InterruptionException;
import dev.rodeo.runner.failure.StopSignal;
import dev.rodeo.runner.isolation.InProcessBots;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** The {@code rodeo} command. */
public final class Main {
  /** Ctrl-C ends the process within this time, whatever is left undone. */
  private static final Duration SHUTDOWN_TIME = Duration.ofMillis(1800);

  private Main() {}

  public static void main(String[] arguments) {
    Terminal terminal = Terminal.ofProcess();
    InProcessBots.divertStandardStreams(terminal::stray);
    StopSignal stop = new StopSignal();
    AtomicInteger statusIfLate = new AtomicInteger(ExitStatus.INTERRUPTED);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  Optional<RuntimeException> byBot = InProcessBots.exitByBot();
                  byBot.ifPresent(unused -> statusIfLate.set(ExitStatus.CANNOT_FINISH));
                  stop.raise(byBot.orElseGet(InterruptionException::new));
                  // The main thread winds up, and halts the JVM when it is done.
                  Uninterruptibles.sleepUninterruptibly(SHUTDOWN_TIME);
                  Runtime.getRuntime().halt(statusIfLate.get());
                }));
    int status = Rodeo.execute(terminal, stop, arguments);
    // Not exit, which would wait for any shutdown hook of an in-process bot.
    Runtime.getRuntime().halt(status);
  }
}
