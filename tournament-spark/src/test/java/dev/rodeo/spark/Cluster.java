package dev.rodeo.spark;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A standalone master and two workers of one core each, all real processes on loopback. */
final class Cluster implements AutoCloseable {
  static final Path SPARK_HOME = Path.of("test-cluster/target/spark").toAbsolutePath();
  static final Path JAR = Path.of("target/rodeo-spark.jar").toAbsolutePath();

  private static final String LOOPBACK = "127.0.0.1";

  /** These runs are too short for the optimising compiler to pay. */
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private final Path folder;
  private final List<Command> daemons = new ArrayList<>();
  private String url;

  Cluster(Path folder) {
    this.folder = folder;
  }

  void start() throws IOException {
    Command master = daemon("master.Master");
    master.await(() -> master.output().contains("I have been elected leader"));
    url =
        Pattern.compile("spark://[\\d.]+:\\d+")
            .matcher(master.output())
            .results()
            .findFirst()
            .orElseThrow()
            .group();
    for (String name : List.of("one", "two")) {
      daemon(
          "worker.Worker", "--cores", "1", "--memory", "512m", "--work-dir", "work-" + name, url);
    }
    for (Command worker : Iterables.skip(daemons, 1)) {
      worker.await(() -> worker.output().contains("Successfully registered"));
    }
  }

  /** Does what {@code spark-submit} does, with the words of a line for Rodeo. */
  Command submit(Path workingFolder, String line) throws IOException {
    List<String> words =
        Lists.newArrayList(
            "--master",
            url,
            "--executor-memory",
            "512m",
            "--driver-java-options",
            QUICK_START,
            "--conf",
            "spark.executor.extraJavaOptions=" + QUICK_START,
            "--conf",
            "spark.scheduler.minRegisteredResourcesRatio=1",
            "--total-executor-cores",
            "2",
            "--conf",
            "spark.ui.enabled=false",
            JAR.toString());
    words.addAll(Splitter.on(' ').splitToList(line));
    return launch(workingFolder, "SparkSubmit", words);
  }

  /** Returns the executors that are running now. */
  List<ProcessHandle> executors() {
    return daemons.stream().flatMap(daemon -> daemon.process().children()).toList();
  }

  @Override
  public void close() {
    List<ProcessHandle> orphans = executors();
    daemons.forEach(Command::close);
    orphans.forEach(ProcessHandle::destroyForcibly);
  }

  private Command daemon(String name, String... arguments) throws IOException {
    List<String> words = Lists.newArrayList("--host", LOOPBACK, "--port", "0", "--webui-port", "0");
    words.addAll(List.of(arguments));
    Command daemon = launch(folder, name, words);
    daemons.add(daemon);
    return daemon;
  }

  /** Spark's scripts are not among its JARs. They ask its launcher for a command, and run that. */
  private Command launch(Path workingFolder, String name, List<String> arguments)
      throws IOException {
    Map<String, String> environment =
        Map.of(
            "SPARK_HOME",
            SPARK_HOME.toString(),
            "SPARK_SCALA_VERSION",
            "2.13",
            "SPARK_LOCAL_IP",
            LOOPBACK,
            "SPARK_LOCAL_HOSTNAME",
            LOOPBACK,
            "SPARK_LOCAL_DIRS",
            folder.toString(),
            "SPARK_DAEMON_MEMORY",
            "256m",
            "SPARK_MASTER_OPTS",
            QUICK_START + " -Dspark.master.rest.enabled=false",
            "SPARK_WORKER_OPTS",
            QUICK_START);
    List<String> question =
        Lists.newArrayList(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            SPARK_HOME + "/jars/*",
            "org.apache.spark.launcher.Main",
            "org.apache.spark.deploy." + name);
    question.addAll(arguments);
    Command launcher = Command.start(workingFolder, environment, question);
    launcher.expect(0);
    // A line with a zero byte, and then the words, each ended by one.
    String answer = Files.readString(launcher.out());
    String words = answer.substring(answer.indexOf('\n') + 1);
    return Command.start(
        workingFolder, environment, Splitter.on('\0').omitEmptyStrings().splitToList(words));
  }
}
