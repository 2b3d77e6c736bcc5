package dev.rodeo.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What a match costs at the very least, measured by JMH. An operation is one match. */
public class Baselines {
  @Benchmark
  public int bareLoop(BareRace race) {
    return race.play();
  }

  /** One round trip for each guess of a match; none for the secrets or the end. */
  @Benchmark
  public void echoChild(BareRace race, EchoChild child) throws IOException {
    for (int guesses = race.play(); guesses > 0; guesses--) {
      child.roundTrip();
    }
  }

  /** Returns the median of a benchmark's matches a second. */
  static double measure(String benchmark, int threads) throws IOException {
    try {
      return new Runner(
              new OptionsBuilder()
                  .include(benchmark)
                  .forks(1)
                  .threads(threads)
                  .warmupIterations(2)
                  .warmupTime(TimeValue.seconds(1))
                  .measurementIterations(5)
                  .measurementTime(TimeValue.seconds(1))
                  .shouldFailOnError(true)
                  .verbosity(VerboseMode.SILENT)
                  .build())
          .runSingle()
          .getPrimaryResult()
          .getStatistics()
          .getPercentile(50);
    } catch (RunnerException e) {
      throw new IOException(e);
    }
  }
}
