package dev.rodeo.runner.tools.scaffold;

import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.failure.WorkFailedException;
import dev.rodeo.runner.support.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Puts a template in its place, whole or not at all, and never over anything. */
public final class Scaffold {
  private Scaffold() {}

  /** Writes the template's one file or folder into an existing folder. */
  public static void create(Template template, BotName name, Path folder) {
    String fileName = template.fileName(name);
    Path destination = folder.resolve(fileName);
    if (Files.exists(destination, LinkOption.NOFOLLOW_LINKS)) {
      throw new InputException(
          fileName
              + " already exists, and was left as it is. Choose another name, or move it away");
    }
    try {
      // Beside the destination, so that the move is one rename.
      Path staging = Files.createTempDirectory(folder, ".rodeo-new-");
      try {
        Path draft = staging.resolve(fileName);
        template.write(name, draft);
        // Without ATOMIC_MOVE, which would replace a file that has appeared since the check.
        Folders.move(draft, destination);
      } finally {
        Folders.delete(staging);
      }
    } catch (IOException e) {
      throw WorkFailedException.failedTo("write " + destination, e);
    }
  }
}
