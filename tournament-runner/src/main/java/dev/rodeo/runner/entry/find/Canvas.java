package dev.rodeo.runner.entry.find;

import com.google.common.collect.Multimaps;
import dev.rodeo.runner.entry.archive.ListedFile;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Canvas's "Download Submissions": {@code NAME_[LATE_]USER_FILE_} before each file's name, where
 * NAME is the family and given names run together, and the other two are numbers.
 */
final class Canvas implements Platform {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:(?:LATE_)?(?<anonymous>anon_[A-Za-z0-9]+)|(?<name>\\S+?)_(?:LATE_|late_)?(?<user>\\d+))"
              + "_(?:\\d+_(?<file>.+)|(?:text|link)\\.html)");

  @Override
  public boolean renamesFiles() {
    return true;
  }

  @Override
  public List<HandIn> take(String folder, List<ListedFile> items) {
    List<ParsedFile> taken =
        Platform.matching(items.stream().filter(item -> !item.isFolder()).toList(), NAME);
    // One file among others may have two numbers in its name by chance.
    if (2 * taken.size() < items.size()) {
      return List.of();
    }
    Platform.remove(items, taken);
    return Multimaps.asMap(Multimaps.index(taken, each -> who(each.parts()))).values().stream()
        .map(Canvas::handIn)
        .toList();
  }

  private static String who(Matcher parts) {
    return parts.group("name") == null
        ? parts.group("anonymous")
        : parts.group("name") + "_" + parts.group("user");
  }

  private static HandIn handIn(List<ParsedFile> all) {
    Matcher parts = all.get(0).parts();
    Student student =
        parts.group("name") == null
            ? Student.ofFolder(who(parts))
            : Student.of(parts.group("name"), Key.Kind.CANVAS, "ID", parts.group("user"));
    List<ListedFile> files =
        all.stream()
            .filter(each -> each.parts().group("file") != null)
            .map(each -> each.item().named(each.parts().group("file")))
            .toList();
    return HandIn.scattered(student, who(parts), files, true, files.size() < all.size());
  }
}
