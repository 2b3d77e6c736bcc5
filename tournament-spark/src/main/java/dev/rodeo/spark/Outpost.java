package dev.rodeo.spark;

import com.google.common.collect.ImmutableListMultimap;
import dev.rodeo.runner.failure.BadInputException;
import dev.rodeo.runner.failure.CannotFinishException;
import dev.rodeo.runner.files.LogBuffer;
import dev.rodeo.runner.tournament.Settings;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/**
 * The executor's side. It is broadcast, so all tasks of an executor share one object, and through
 * it the bots that are running there.
 */
final class Outpost implements Serializable {
  private static final long serialVersionUID = 1;

  private final Parcel settings;
  private final String bundle;

  private transient @Nullable Stable stable;

  Outpost(Settings settings, String bundle) {
    this.settings = Parcel.of(settings);
    this.bundle = bundle;
  }

  /** Turns an {@link Order} into a {@link Report}. */
  Parcel play(Parcel order) {
    Report.Answer answer;
    try {
      answer = stable().play(order.open(Order.class));
    } catch (CannotFinishException | BadInputException e) {
      answer = new Report.Failed(String.valueOf(e.getMessage()));
    }
    SparkEnv spark = SparkEnv.get();
    return Parcel.of(
        new Report(
            spark.blockManager().blockManagerId().host(), spark.executorId(), answer, logs()));
  }

  private synchronized Stable stable() {
    if (stable == null) {
      int cores =
          SparkEnv.get()
              .conf()
              .getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors());
      // Spark's own files hold the entries, and the cluster's secrets.
      List<Path> hidden =
          Stream.of("", SparkFiles.getRootDirectory(), System.getenv("SPARK_HOME"))
              .filter(Objects::nonNull)
              .map(Path::of)
              .toList();
      stable =
          Stable.open(
              settings.open(Settings.class), Path.of(SparkFiles.get(bundle)), hidden, cores);
    }
    return stable;
  }

  private synchronized ImmutableListMultimap<String, LogBuffer.Piece> logs() {
    return stable == null ? ImmutableListMultimap.of() : stable.drainLogs();
  }
}
