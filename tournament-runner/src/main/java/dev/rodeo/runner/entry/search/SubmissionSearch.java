package dev.rodeo.runner.entry.search;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.RecordFile;
import dev.rodeo.runner.support.failure.UnfitFileException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out where one entry ends and the next begins in a folder or zip, and what is left over. */
final class SubmissionSearch {
  private static final int MOST_DEPTH = 8;
  private static final int MOST_LISTED = 12;

  private final FileBrowser browser;
  private final List<String> skipped = new ArrayList<>();

  SubmissionSearch(FileBrowser browser) {
    this.browser = browser;
  }

  /** The engine's JARs come with a project, and hold no bot. */
  static boolean isEntryFile(SubmittedFile file) {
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
  Optional<Submission> whole(SubmittedFile submitted, boolean asOne) throws UnfitFileException {
    SubmittedFile folder = browser.open(submitted);
    if (folder.isBotFolder()) {
      return Optional.of(Submission.of(folder));
    }
    JavaTree tree = JavaTree.ofFolder(folder, browser);
    if (asOne ? tree.couldBeOneEntry() : tree.mustBeOneEntry()) {
      return Optional.of(take(folder, tree));
    }
    List<SubmittedFile> inside =
        browser.children(folder).stream().filter(each -> !each.isLitter()).toList();
    // Zipping a project's folder wraps it.
    if (submitted.isZip()
        && inside.size() == 1
        && inside.get(0).isProject()
        && tree.couldBeOneEntry()) {
      return Optional.of(take(folder, tree));
    }
    return Optional.empty();
  }

  /** Returns the entries of a collection, in which each file, subfolder or zip is a student's. */
  List<Submission> inside(SubmittedFile collection) throws UnfitFileException {
    return inside(browser.open(collection), 0);
  }

  private List<Submission> inside(SubmittedFile folder, int depth) throws UnfitFileException {
    List<SubmittedFile> children = children(folder);
    List<SubmittedFile> handedIn =
        children.stream()
            .filter(each -> isContainer(each) || isEntryFile(each) || isLoneClass(each, children))
            .toList();
    List<Submission> all = new ArrayList<>();
    for (SubmittedFile child : children) {
      if (isLoneClass(child, children)) {
        all.add(Submission.of(child));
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
  private List<Submission> unwrap(SubmittedFile wrapping, int depth) {
    try {
      Optional<Submission> one = whole(wrapping, false);
      List<Submission> found =
          one.isPresent() ? List.of(one.get()) : inside(browser.open(wrapping), depth);
      return found.size() == 1 ? fileUnder(wrapping, found) : found;
    } catch (UnfitFileException e) {
      return List.of(Submission.broken(wrapping, e.problem()));
    }
  }

  private static List<Submission> fileUnder(SubmittedFile child, List<Submission> found) {
    return found.stream()
        .map(
            submission ->
                submission.under(
                    child.stem() + (found.size() == 1 ? "" : "/" + submission.submitted().stem()),
                    child))
        .toList();
  }

  private List<Submission> scan(SubmittedFile submitted, int depth, boolean isStudents) {
    if (!isContainer(submitted)) {
      if (submitted.isFolder() ? submitted.isBotFolder() : isEntryFile(submitted)) {
        return List.of(Submission.of(submitted));
      }
      skipped.add("skipped " + submitted.shown() + ": it is not an entry");
      return List.of();
    }
    try {
      return scanFolder(browser.open(submitted), depth, isStudents);
    } catch (UnfitFileException e) {
      return List.of(Submission.broken(submitted, e.problem()));
    }
  }

  private List<Submission> scanFolder(SubmittedFile folder, int depth, boolean isStudents)
      throws UnfitFileException {
    if (folder.isBotFolder()) {
      return List.of(Submission.of(folder));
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
    List<Submission> found = new ArrayList<>();
    Map<Boolean, List<SubmittedFile>> bySecondary =
        children(folder).stream().collect(partitioningBy(SubmittedFile::isSecondary));
    List<SubmittedFile> secondary = requireNonNull(bySecondary.get(true));
    for (SubmittedFile child : requireNonNull(bySecondary.get(false))) {
      found.addAll(scan(child, depth + 1, false));
    }
    if (found.isEmpty()) {
      secondary.forEach(child -> found.addAll(scan(child, depth + 1, false)));
    } else if (!secondary.isEmpty()) {
      skipped.add("skipped in " + folder.shown() + ": " + list(secondary, folder));
    }
    if (!found.isEmpty()) {
      return found;
    }
    skipped.subList(before, skipped.size()).clear();
    List<SubmittedFile> contents = tree.unused();
    if (isStudents && contents.stream().anyMatch(each -> each.hasEnding(".class"))) {
      return List.of(Submission.onlyClasses(folder));
    }
    String problem =
        "it holds no entry" + (contents.isEmpty() ? "" : ", only " + list(contents, folder));
    if (isStudents && folder.zips() > 0) {
      return List.of(Submission.broken(folder, problem + ". Hand in the bot's .java file"));
    }
    skipped.add("skipped " + folder.shown() + ": " + problem);
    return List.of();
  }

  private Submission take(SubmittedFile folder, JavaTree tree) {
    if (!tree.unused().isEmpty()) {
      skipped.add("skipped in " + folder.shown() + ": " + list(tree.unused(), folder));
    }
    return Submission.of(folder, tree::compile);
  }

  private List<SubmittedFile> children(SubmittedFile folder) throws UnfitFileException {
    List<SubmittedFile> children = browser.children(folder);
    List<SubmittedFile> litter = children.stream().filter(SubmittedFile::isLitter).toList();
    if (!litter.isEmpty()) {
      skipped.add("skipped in " + folder.shown() + ": " + list(litter, folder));
    }
    return children.stream().filter(child -> !child.isLitter()).toList();
  }

  private static boolean isContainer(SubmittedFile submitted) {
    // A results folder holds copies of entries, which must not enter a second time.
    boolean isCopies =
        submitted.name().equals("entries") && RecordFile.isIn(submitted.path().resolveSibling(""));
    return submitted.isZip() || (submitted.isFolder() && !submitted.isBotFolder() && !isCopies);
  }

  /** One that lies beside its source is only left over from compiling. */
  private static boolean isLoneClass(SubmittedFile file, List<SubmittedFile> siblings) {
    return file.hasEnding(".class")
        && !file.isFolder()
        && !file.name().contains("$")
        && siblings.stream().noneMatch(other -> other.name().equals(file.stem() + ".java"));
  }

  private static String list(List<SubmittedFile> files, SubmittedFile folder) {
    return files.stream()
            .limit(MOST_LISTED)
            .map(submitted -> submitted.pathFrom(folder))
            .collect(joining(", "))
        + (files.size() > MOST_LISTED ? " and " + (files.size() - MOST_LISTED) + " more" : "");
  }
}
