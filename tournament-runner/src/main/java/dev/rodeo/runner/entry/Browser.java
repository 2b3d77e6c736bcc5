package dev.rodeo.runner.entry;

import dev.rodeo.runner.archive.Unzipper;
import dev.rodeo.runner.failure.FileErrors;
import dev.rodeo.runner.files.EntryFiles;
import dev.rodeo.runner.files.Folders;
import dev.rodeo.runner.files.UnfitFileException;
import dev.rodeo.runner.text.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks into the folders and zips of one argument. */
final class Browser {
  private final EntryFiles files;
  private final Unzipper unzipper = new Unzipper();
  private final Map<Item, Item> opened = new HashMap<>();

  Browser(EntryFiles files) {
    this.files = files;
  }

  /** Returns a zip as a folder, and anything else as it is. */
  Item open(Item item) throws UnfitFileException {
    if (item.isZip() && !opened.containsKey(item)) {
      // Named for the zip, as the copy of an entry takes the name of its folder.
      Path folder = files.workspace().resolve(SafeText.fileName(item.stem()));
      unzipper.unpack(item.path(), item.zips(), folder);
      opened.put(item, item.unpackedTo(folder));
    }
    return opened.getOrDefault(item, item);
  }

  /** Returns what a folder holds, in the order of the names. */
  List<Item> children(Item folder) throws UnfitFileException {
    try {
      return Folders.list(folder.path()).stream()
          .map(child -> folder.child(child, unzipper.nameOf(child)))
          .sorted(Comparator.comparing(Item::name))
          .toList();
    } catch (IOException e) {
      throw new UnfitFileException(folder.shown() + " cannot be read: " + FileErrors.cause(e));
    }
  }
}
