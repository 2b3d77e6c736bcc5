package dev.rodeo.runner.entry;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.rodeo.runner.files.UnfitFileException;
import dev.rodeo.runner.tournament.Field;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out where one entry ends and the next begins in a folder or zip, and what is left over. */
final class Search {
  private static final int MOST_DEPTH = 8;
  private static final int MOST_LISTED = 12;

  private final Browser browser;
  private final List<String> skipped = new ArrayList<>();

  Search(Browser browser) {
    this.browser = browser;
  }

  /** The engine's JARs come with a project, and hold no bot. */
  static boolean isEntryFile(Item file) {
    return FileKind.of(file).isPresent() && !file.name().matches("rodeo-engine(-.*)?\\.jar");
  }

  /** Returns a line for each thing that has been passed over. */
  List<String> skipped() {
    return List.copyOf(skipped);
  }

  /**
   * Returns the entry that a folder or zip is as a whole, unless it is a collection of them.
   *
   * @param asOne whether to read it as a student's, where it could be either
   */
  Optional<Find> whole(Item item, boolean asOne) throws UnfitFileException {
    Item folder = browser.open(item);
    if (folder.isBotFolder()) {
      return Optional.of(Find.of(folder));
    }
    JavaTree tree = JavaTree.ofFolder(folder, browser);
    if (asOne ? tree.couldBeOneEntry() : tree.mustBeOneEntry()) {
      return Optional.of(take(folder, tree));
    }
    List<Item> inside = browser.children(folder).stream().filter(each -> !each.isLitter()).toList();
    // Zipping a project's folder wraps it.
    if (item.isZip() && inside.size() == 1 && inside.get(0).isProject() && tree.couldBeOneEntry()) {
      return Optional.of(take(folder, tree));
    }
    return Optional.empty();
  }

  /** Returns the entries of a collection, in which each file, subfolder or zip is a student's. */
  List<Find> inside(Item collection) throws UnfitFileException {
    return inside(browser.open(collection), 0);
  }

  private List<Find> inside(Item folder, int depth) throws UnfitFileException {
    List<Item> children = children(folder);
    List<Item> handedIn =
        children.stream()
            .filter(each -> isContainer(each) || isEntryFile(each) || isLoneClass(each, children))
            .toList();
    List<Find> all = new ArrayList<>();
    for (Item child : children) {
      if (isLoneClass(child, children)) {
        all.add(Find.of(child));
      } else if (handedIn.size() == 1 && isContainer(child) && depth < MOST_DEPTH) {
        all.addAll(unwrap(child, depth + 1));
      } else {
        all.addAll(fileUnder(child, scan(child, depth + 1, true)));
      }
      checkArgument(
          all.size() <= Field.MOST_BOTS,
          "it holds over %s entries, the most in a tournament",
          Field.MOST_BOTS);
    }
    return all;
  }

  /** A folder or zip that stands alone is no student's, but a wrapping around the class. */
  private List<Find> unwrap(Item wrapping, int depth) {
    try {
      Optional<Find> one = whole(wrapping, false);
      List<Find> found =
          one.isPresent() ? List.of(one.get()) : inside(browser.open(wrapping), depth);
      return found.size() == 1 ? fileUnder(wrapping, found) : found;
    } catch (UnfitFileException e) {
      return List.of(Find.broken(wrapping, e.problem()));
    }
  }

  private static List<Find> fileUnder(Item child, List<Find> found) {
    return found.stream()
        .map(find -> find.under(child.stem() + (found.size() == 1 ? "" : "/" + find.item().stem())))
        .toList();
  }

  private List<Find> scan(Item item, int depth, boolean isStudents) {
    if (!isContainer(item)) {
      if (item.isFolder() ? item.isBotFolder() : isEntryFile(item)) {
        return List.of(Find.of(item));
      }
      skipped.add("skipped " + item.shown() + ": it is not an entry");
      return List.of();
    }
    try {
      return scanFolder(browser.open(item), depth, isStudents);
    } catch (UnfitFileException e) {
      return List.of(Find.broken(item, e.problem()));
    }
  }

  private List<Find> scanFolder(Item folder, int depth, boolean isStudents)
      throws UnfitFileException {
    if (folder.isBotFolder()) {
      return List.of(Find.of(folder));
    }
    if (depth > MOST_DEPTH || !(Files.isReadable(folder.path()) || isStudents)) {
      skipped.add("skipped " + folder.shown() + ": it lies too deep, or cannot be read");
      return List.of();
    }
    JavaTree tree = JavaTree.ofFolder(folder, browser);
    if (tree.couldBeOneEntry()) {
      return List.of(take(folder, tree));
    }
    int before = skipped.size();
    List<Find> found = new ArrayList<>();
    for (Item child : children(folder)) {
      found.addAll(scan(child, depth + 1, false));
    }
    if (!found.isEmpty()) {
      return found;
    }
    skipped.subList(before, skipped.size()).clear();
    List<Item> contents = tree.unused();
    if (isStudents && contents.stream().anyMatch(each -> each.hasEnding(".class"))) {
      return List.of(Find.onlyClasses(folder));
    }
    String problem =
        "it holds no entry" + (contents.isEmpty() ? "" : ", only " + list(contents, folder));
    if (isStudents && folder.zips() > 0) {
      return List.of(Find.broken(folder, problem + ". Hand in the bot's .java file"));
    }
    skipped.add("skipped " + folder.shown() + ": " + problem);
    return List.of();
  }

  private Find take(Item folder, JavaTree tree) {
    if (!tree.unused().isEmpty()) {
      skipped.add("skipped in " + folder.shown() + ": " + list(tree.unused(), folder));
    }
    return Find.of(folder, tree::compile);
  }

  private List<Item> children(Item folder) throws UnfitFileException {
    List<Item> children = browser.children(folder);
    List<Item> litter = children.stream().filter(Item::isLitter).toList();
    if (!litter.isEmpty()) {
      skipped.add("skipped in " + folder.shown() + ": " + list(litter, folder));
    }
    return children.stream().filter(child -> !child.isLitter()).toList();
  }

  private static boolean isContainer(Item item) {
    // A results folder holds copies of entries, which must not enter a second time.
    boolean isCopies =
        item.name().equals("entries") && Files.exists(item.path().resolveSibling("tournament.db"));
    return item.isZip() || (item.isFolder() && !item.isBotFolder() && !isCopies);
  }

  /** One that lies beside its source is only left over from compiling. */
  private static boolean isLoneClass(Item file, List<Item> siblings) {
    return file.hasEnding(".class")
        && !file.isFolder()
        && !file.name().contains("$")
        && siblings.stream().noneMatch(other -> other.name().equals(file.stem() + ".java"));
  }

  private static String list(List<Item> items, Item folder) {
    return items.stream()
            .limit(MOST_LISTED)
            .map(item -> item.pathFrom(folder))
            .collect(joining(", "))
        + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
  }
}
