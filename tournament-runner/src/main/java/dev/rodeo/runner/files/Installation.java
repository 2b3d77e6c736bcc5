package dev.rodeo.runner.files;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import dev.rodeo.runner.failure.CannotFinishException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;

/** Where Rodeo's own files are. */
public final class Installation {
  private static final String BOTS_JAR = "rodeo-bots.jar";

  private Installation() {}

  /** Returns the JAR, or the folder of classes, from which a class was loaded. */
  public static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public static String version() {
    return Objects.requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /**
   * Returns the folder of bundled bots. In the distribution it stands beside {@code lib/}. The JAR
   * for a cluster travels alone and holds them, so they are copied out into a workspace.
   */
  public static Path botsFolder(EntryFiles files) {
    URL packed = Installation.class.getResource(BOTS_JAR);
    if (packed == null) {
      return requireNonNull(locationOf(Installation.class).getParent()).resolveSibling("bots");
    }
    Path folder = files.workspace();
    try {
      Resources.asByteSource(packed).copyTo(MoreFiles.asByteSink(folder.resolve(BOTS_JAR)));
      return folder;
    } catch (IOException e) {
      throw CannotFinishException.failedTo("unpack the bundled bots into " + folder, e);
    }
  }
}
