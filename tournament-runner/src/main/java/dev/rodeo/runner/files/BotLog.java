package dev.rodeo.runner.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.runner.failure.FileErrors;
import dev.rodeo.runner.text.SafeText;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One bot's log: what all its copies print, up to a cap, and its first faults. The file appears
 * with its first line. Faults have room of their own, so that chatter cannot crowd them out.
 */
public final class BotLog {
  private static final Logger LOG = LoggerFactory.getLogger(BotLog.class);
  private static final String HEADING = "Rodeo's log of ";
  private static final long OUTPUT_CAP = 256 * 1024;
  private static final long FILE_CAP = 4 * OUTPUT_CAP;
  private static final int MOST_FAULTS = 10;
  private static final int MOST_REMEMBERED = 8192;

  private final @Nullable File file;
  private final String label;
  private final StringBuilder remembered = new StringBuilder();
  private long size;
  private int faults;

  private BotLog(@Nullable File file, String label) {
    this.file = file;
    this.label = label;
    size = file == null ? FILE_CAP : file.length();
  }

  /** Opens the bot's log in a folder of logs, to add to whatever it holds. */
  public static BotLog in(Path folder, String label) {
    return new BotLog(folder.resolve(fileName(label)).toFile(), label);
  }

  /** Returns a log without a file, which only remembers the start of the output. */
  public static BotLog inMemory(String label) {
    return new BotLog(null, label);
  }

  public static String fileName(String label) {
    return SafeText.fileName(label) + ".log";
  }

  /** Returns whether this class wrote the file. */
  public static boolean isOurs(Path path) throws IOException {
    if (!Files.isRegularFile(path) || !Folders.name(path).endsWith(".log")) {
      return false;
    }
    try (InputStream input = Files.newInputStream(path)) {
      return HEADING.startsWith(new String(input.readNBytes(HEADING.length()), UTF_8));
    }
  }

  /** Returns the name by which messages call the bot. */
  public String label() {
    return label;
  }

  /** Returns the start of the output, if this log is {@linkplain #inMemory in memory}. */
  public synchronized String remembered() {
    return remembered.toString();
  }

  public synchronized void output(String text) {
    if (file == null) {
      remembered.append(text, 0, Math.min(text.length(), MOST_REMEMBERED - remembered.length()));
    } else if (size < OUTPUT_CAP) {
      append(text.substring(0, (int) Math.min(text.length(), OUTPUT_CAP - size)));
      if (size >= OUTPUT_CAP) {
        append("\n== Further output is not logged.\n");
      }
    }
  }

  public synchronized void fault(Supplier<String> where, Fault fault) {
    if (faults < MOST_FAULTS && size < FILE_CAP) {
      faults++;
      append(
          "\n== "
              + where.get()
              + ": "
              + fault.reason()
              + ": "
              + fault.detail()
              + "\n"
              + fault.trace());
      if (faults == MOST_FAULTS) {
        append("\n== Further faults are counted, but not logged.\n");
      }
    }
  }

  private void append(String text) {
    File target = requireNonNull(file);
    byte[] bytes =
        SafeText.lines((size == 0 ? HEADING + label + "\n\n" : "") + text).getBytes(UTF_8);
    size += bytes.length;
    try {
      MoreFiles.createParentDirectories(target.toPath());
      // Not a channel, which a bot's interrupt of its own thread would close.
      try (OutputStream output = new FileOutputStream(target, true)) {
        output.write(bytes);
      }
    } catch (IOException e) {
      size = FILE_CAP;
      LOG.warn("Cannot write {}: {}", target, FileErrors.cause(e));
    }
  }
}
