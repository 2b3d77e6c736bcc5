package dev.rodeo.runner.entry;

import com.google.common.base.Splitter;
import dev.rodeo.runner.files.EntryFiles;
import dev.rodeo.runner.files.UnfitFileException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Follows a path, which may lead through zips as if they were folders. */
final class Locator {
  /** A file or folder, and the browser that has unpacked the zips on the way to it. */
  record Place(Item item, Browser browser) {}

  private final EntryFiles files;

  /** A class's zip is unpacked once, however many of its students are named. */
  private final Map<String, Browser> browsers = new HashMap<>();

  Locator(EntryFiles files) {
    this.files = files;
  }

  /**
   * Returns what lies at a path, if anything does. A {@code bot.properties} stands for its folder.
   *
   * @throws IllegalArgumentException if a zip on the way cannot be opened
   */
  Optional<Place> find(String path) {
    if (new File(path).exists()) {
      Path file = Path.of(path);
      if (file.endsWith(BotProperties.FILE) && !Files.isDirectory(file)) {
        file = Objects.requireNonNullElse(file.getParent(), Path.of("."));
      }
      return Optional.of(new Place(Item.of(file), new Browser(files)));
    }
    return zipOn(path).flatMap(zip -> findInside(zip, path.substring(zip.length())));
  }

  /** Returns the start of a path that names a zip, if it goes on from there. */
  static Optional<String> zipOn(String path) {
    for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      String start = path.substring(0, end);
      if (new File(start).isFile() && Item.of(Path.of(start)).isZip()) {
        return Optional.of(start);
      }
    }
    return Optional.empty();
  }

  private Optional<Place> findInside(String zip, String rest) {
    Browser browser = browsers.computeIfAbsent(zip, unused -> new Browser(files));
    Item item = Item.of(Path.of(zip));
    try {
      for (String name : Splitter.on('/').omitEmptyStrings().split(rest)) {
        Item folder = browser.open(item);
        Optional<Item> child =
            folder.isFolder()
                ? browser.children(folder).stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                : Optional.empty();
        if (child.isEmpty()) {
          return Optional.empty();
        }
        if (name.equals(BotProperties.FILE) && !child.get().isFolder()) {
          return Optional.of(new Place(folder, browser));
        }
        item = child.get();
      }
    } catch (UnfitFileException e) {
      throw new IllegalArgumentException(item.shown() + " cannot be opened: " + e.problem(), e);
    }
    return Optional.of(new Place(item, browser));
  }
}
