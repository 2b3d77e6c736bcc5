package dev.rodeo.runner.entry.search;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rodeo.engine.plugin.BotInfo;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.bot.files.EntryFiles;
import dev.rodeo.runner.entry.archive.Archive;
import dev.rodeo.runner.entry.archive.ListedFile;
import dev.rodeo.runner.entry.compile.BotCompiler;
import dev.rodeo.runner.entry.students.Download;
import dev.rodeo.runner.entry.students.HandIn;
import dev.rodeo.runner.entry.students.Student;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Facts;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Program;
import dev.rodeo.runner.support.failure.UnfitFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a class's download as one entry for each student. */
public final class StudentSources {
  private static final int MOST_LISTED = 12;

  private final EntryFiles files;
  private final BotCompiler compiler;
  private final Context context;

  public StudentSources(EntryFiles files, BotCompiler compiler, Context context) {
    this.files = files;
    this.compiler = compiler;
    this.context = context;
  }

  /** Returns the entry of a student who handed in nothing. */
  public static Source absent(String label) {
    return new Source(
        label,
        ImmutableList.of(label, label + " (absent)"),
        ImmutableList.of(Program.MISSING),
        BotInfo.UNKNOWN,
        Optional.of(new UnfitFileException(Entry.NOTHING_HANDED_IN)));
  }

  /**
   * Reads a folder or zip. Returns nothing for a single file, or if no student has the selector.
   *
   * @param asOne whether the user has shown that one entry is meant
   * @throws IllegalArgumentException if the download cannot be opened, or has too many students
   */
  public Optional<Sources.Contents> read(
      Locator.Place place, Optional<String> selector, boolean asOne) {
    SubmittedFile submitted = place.submitted();
    if (!submitted.isFolder() && !submitted.isZip()) {
      return Optional.empty();
    }
    List<Archive> archives = new ArrayList<>();
    try {
      boolean isStudents = asOne && selector.isEmpty();
      ListedFile top =
          submitted.isZip()
              ? open(submitted.path(), submitted.name(), archives)
              : ListedFile.of(
                  submitted.path(),
                  submitted.name(),
                  !isStudents && !submitted.isBotFolder() && !submitted.isProject());
      if (isStudents || Download.isProject(top) || Download.isOneBot(top)) {
        if (selector.isPresent()) {
          return Optional.empty();
        }
        // Links in a student's own folder are not the organiser's.
        ListedFile own =
            submitted.isZip() ? top : ListedFile.of(submitted.path(), submitted.name(), false);
        Source source = read(own, false, false, submitted.shown(), submitted.names());
        return Optional.of(
            one(isStudents ? source : source.with(Student.ofFolder(submitted.stem()).facts())));
      }
      Download download = new Download(zip -> open(zip, archives));
      List<HandIn> handIns = download.read(top);
      if (selector.isPresent()) {
        return handIns.stream()
            .filter(each -> each.place().equals("#" + selector.get()))
            .findFirst()
            .map(each -> one(read(each, submitted)));
      }
      checkArgument(
          handIns.size() <= Field.MOST_BOTS,
          "it holds over %s students, the most in a tournament",
          Field.MOST_BOTS);
      noteSkipped(download.skipped(), submitted);
      return Optional.of(
          new Sources.Contents(handIns.stream().map(each -> read(each, submitted)).toList(), true));
    } catch (UnfitFileException e) {
      throw new IllegalArgumentException(e.problem(), e);
    } finally {
      archives.forEach(Archive::close);
    }
  }

  /** Returns whether it is a course platform's download. */
  public boolean isDownload(Locator.Place place) {
    SubmittedFile submitted = place.submitted();
    List<Archive> archives = new ArrayList<>();
    try {
      return (submitted.isFolder() || submitted.isZip())
          && new Download(zip -> open(zip, archives))
              .isFromPlatform(
                  submitted.isZip()
                      ? open(submitted.path(), submitted.name(), archives)
                      : ListedFile.of(submitted.path(), submitted.name(), true));
    } catch (UnfitFileException toldWhenItIsRead) {
      return false;
    } finally {
      archives.forEach(Archive::close);
    }
  }

  private static Sources.Contents one(Source source) {
    return new Sources.Contents(List.of(source), false);
  }

  private void noteSkipped(List<String> names, SubmittedFile download) {
    if (!names.isEmpty()) {
      context
          .messages()
          .note(
              "skipped in "
                  + download.shown()
                  + ", as no student's: "
                  + names.stream().limit(MOST_LISTED).collect(joining(", "))
                  + (names.size() > MOST_LISTED
                      ? " and " + (names.size() - MOST_LISTED) + " more"
                      : ""));
    }
  }

  private ListedFile open(ListedFile zip, List<Archive> archives) throws UnfitFileException {
    SubmittedFile folder =
        new FileBrowser(files).copy(ListedFile.folder("", () -> List.of(zip.named("class.zip"))));
    return open(folder.path().resolve("class.zip"), zip.name(), archives);
  }

  private static ListedFile open(Path zip, String name, List<Archive> archives)
      throws UnfitFileException {
    Archive archive = Archive.open(zip);
    archives.add(archive);
    return archive.asFolder(name);
  }

  private Source read(HandIn handIn, SubmittedFile download) {
    String shown = download.shown().replaceFirst("(?<=.)/$", "") + handIn.place();
    ImmutableList<String> names =
        ImmutableList.of(
            handIn.student().name(), shown, Iterables.getLast(download.names()) + handIn.place());
    return read(handIn.files(), handIn.numbersCopies(), handIn.hasText(), shown, names)
        .with(handIn.student().facts());
  }

  private Source read(
      ListedFile handedIn,
      boolean numbersCopies,
      boolean hasText,
      String shown,
      ImmutableList<String> names) {
    context.stop().check();
    // Each student has limits of their own, and leaves no files behind but the entry's.
    FileBrowser browser = new FileBrowser(files);
    try {
      StudentBot.Found bot =
          StudentBot.read(
              StudentFiles.of(handedIn, numbersCopies, browser), hasText, files, compiler);
      return new Source(
              shown, names, ImmutableList.of(bot.program()), bot.declared(), Optional.empty())
          .with(bot.isTemplate() ? Facts.NONE.with(Fact.IS_TEMPLATE, true) : Facts.NONE);
    } catch (UnfitFileException e) {
      return new Source(
          shown, names, ImmutableList.of(Program.MISSING), BotInfo.UNKNOWN, Optional.of(e));
    } finally {
      browser.discard();
    }
  }
}
