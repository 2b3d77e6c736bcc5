package dev.rodeo.runner.files;

import static java.util.Objects.requireNonNull;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Where Rodeo's own files are. */
public final class Installation {
  private Installation() {}

  /** Returns the JAR, or the folder of classes, from which a class was loaded. */
  public static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns the distribution's folder of bundled bots, which stands beside {@code lib/}. */
  public static Path botsFolder() {
    return requireNonNull(locationOf(Installation.class).getParent()).resolveSibling("bots");
  }
}
