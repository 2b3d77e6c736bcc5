package dev.rodeo.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Runs the packaged command, and measures it from outside. */
record Commands(List<String> program, Path work) {
  static final int REPEATS = Integer.getInteger("repeats", 3);
  private static final Pattern PROPORTIONAL =
      Pattern.compile("^Pss:\\s+(\\d+) kB", Pattern.MULTILINE);

  /**
   * Fields of {@code /proc/self/stat}, after the command's name: children's user and system time.
   */
  private static final int CHILDREN_USER = 13;

  private static final double TICKS_A_SECOND = 100;

  /**
   * What one command took.
   *
   * @param megabytes the peak resident memory of all its processes, shared pages counted once
   */
  record Cost(double seconds, double processorSeconds, double megabytes, String output) {}

  /** Runs several tournaments in turn, over and over, and returns each one's median run. */
  List<Cost> medians(String... lines) throws IOException {
    ListMultimap<String, Cost> costs = ArrayListMultimap.create();
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      for (String line : lines) {
        costs.put(line, run(line));
      }
    }
    return Arrays.stream(lines).map(line -> median(costs.get(line))).toList();
  }

  static Cost median(List<Cost> costs) {
    return ImmutableList.sortedCopyOf(Comparator.comparingDouble(Cost::seconds), costs)
        .get(costs.size() / 2);
  }

  /** Returns the rows of a CSV that a command has written. */
  List<CSVRecord> rows(String file) throws IOException {
    try (CSVParser rows =
        CSVFormat.DEFAULT
            .builder()
            .setHeader()
            .get()
            .parse(Files.newBufferedReader(work.resolve(file)))) {
      return rows.getRecords();
    }
  }

  /** Runs a command line once. Its words are split at spaces. */
  Cost run(String line) throws IOException {
    return run(line, process -> {});
  }

  /** Does the same, and shows the running command to an observer now and then. */
  Cost run(String line, Consumer<Process> observer) throws IOException {
    List<String> command = new ArrayList<>(program);
    command.addAll(Splitter.on(' ').splitToList(line));
    Path output = work.resolve("output.txt");
    double processorBefore = childrensProcessorSeconds();
    long started = System.nanoTime();
    Process process =
        new ProcessBuilder(command)
            .directory(work.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    long peak = 0;
    try {
      // Reading memory takes the longer the more processes there are, and must not slow them.
      for (long pause = 200; !process.waitFor(pause, TimeUnit.MILLISECONDS); ) {
        List<ProcessHandle> family =
            Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
        peak = Math.max(peak, family.stream().mapToLong(Commands::kilobytes).sum());
        observer.accept(process);
        pause = 100L * family.size();
      }
    } catch (InterruptedException e) {
      process.destroy();
      throw new IOException(e);
    }
    double seconds = (System.nanoTime() - started) / 1e9;
    String printed = Files.readString(output);
    checkState(process.exitValue() <= 1, "rodeo %s failed: %s", line, printed);
    return new Cost(seconds, childrensProcessorSeconds() - processorBefore, peak / 1024.0, printed);
  }

  /** Returns the line for a tournament that may be run again and again. */
  static String tournament(String entriesAndOptions, long matches) {
    return "run " + entriesAndOptions + " --matches " + matches + " --seed 1 --out out --overwrite";
  }

  private static long kilobytes(ProcessHandle process) {
    try {
      Matcher size =
          PROPORTIONAL.matcher(
              Files.readString(Path.of("/proc/" + process.pid() + "/smaps_rollup")));
      return size.find() ? Long.parseLong(size.group(1)) : 0;
    } catch (IOException ended) {
      return 0;
    }
  }

  private static double childrensProcessorSeconds() throws IOException {
    return processorSeconds(Files.readString(Path.of("/proc/self/stat")), CHILDREN_USER);
  }

  /** Adds up a user time in a {@code stat} file, and the system time after it. */
  static double processorSeconds(String stat, int field) {
    List<String> fields = Splitter.on(' ').splitToList(stat.substring(stat.lastIndexOf(')') + 2));
    return (Long.parseLong(fields.get(field)) + Long.parseLong(fields.get(field + 1)))
        / TICKS_A_SECOND;
  }
}
