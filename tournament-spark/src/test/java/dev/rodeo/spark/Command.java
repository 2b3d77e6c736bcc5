package dev.rodeo.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A running program, with its output in files. Closing it kills it. */
record Command(Process process, Path out, Path err) implements AutoCloseable {
  /** Only a guard against a hung build: no test measures time. */
  private static final Duration PATIENCE = Duration.ofMinutes(4);

  static Command start(Path folder, Map<String, String> environment, List<String> words)
      throws IOException {
    Path out = Files.createTempFile(folder, ".out", "");
    Path err = Files.createTempFile(folder, ".err", "");
    ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().putAll(environment);
    return new Command(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  String output() {
    try {
      return new String(Files.readAllBytes(out), UTF_8)
          + new String(Files.readAllBytes(err), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for the end, checks the exit status, and returns the output. */
  String expect(int status) {
    boolean ended =
        process
            .onExit()
            .thenApply(gone -> true)
            .completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS)
            .join();
    close();
    assertThat(ended).as("ended, after:%n%s", output()).isTrue();
    assertThat(process.exitValue()).as("exit status, after:%n%s", output()).isEqualTo(status);
    return output();
  }

  /** Waits for something that must come about while the program runs. */
  void await(BooleanSupplier condition) {
    Stopwatch waited = Stopwatch.createStarted();
    while (!condition.getAsBoolean()) {
      assertThat(process.isAlive() && waited.elapsed().compareTo(PATIENCE) < 0)
          .as(this::output)
          .isTrue();
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(100));
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
