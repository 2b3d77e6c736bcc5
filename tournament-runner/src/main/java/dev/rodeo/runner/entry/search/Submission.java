package dev.rodeo.runner.entry.search;

import com.google.common.collect.Iterables;
import dev.rodeo.runner.bot.files.EntryFiles;
import dev.rodeo.runner.entry.archive.Unzipper;
import dev.rodeo.runner.entry.compile.BotCompiler;
import dev.rodeo.runner.model.Program;
import dev.rodeo.runner.support.failure.UnfitFileException;
import java.util.Optional;

/**
 * Something that was handed in as one entry, and is not yet compiled or copied.
 *
 * @param filedUnder the student's subfolder or zip, which names it better than its file does
 * @param foundIn the path of that subfolder or zip, or of its file, in a collection
 */
record Submission(
    SubmittedFile submitted, Reading reading, Optional<String> filedUnder, String foundIn) {
  static final String ONLY_CLASSES =
      "a .class file cannot be entered. Hand in the .java file, or a JAR";

  /** How to get its bots. */
  interface Reading {
    Source read(EntryFiles files, BotCompiler compiler) throws UnfitFileException;
  }

  /** Returns a single file, or a folder with a {@code bot.properties}. */
  static Submission of(SubmittedFile submitted) {
    if (submitted.isFolder()) {
      return of(submitted, (files, compiler) -> BotProperties.read(submitted, files));
    }
    if (submitted.hasEnding(".class")) {
      return onlyClasses(submitted);
    }
    return FileKind.of(submitted)
        .map(kind -> of(submitted, (files, compiler) -> kind.read(submitted, files, compiler)))
        .orElseGet(
            () ->
                broken(
                    submitted,
                    "it is not a kind of file that Rodeo plays. Enter a "
                        + FileKind.endings()
                        + " or .zip file, a folder, or cmd:COMMAND"));
  }

  static Submission of(SubmittedFile submitted, Reading reading) {
    return new Submission(submitted, reading, Optional.empty(), "");
  }

  static Submission onlyClasses(SubmittedFile submitted) {
    return broken(submitted, ONLY_CLASSES);
  }

  static Submission broken(SubmittedFile submitted, String problem) {
    return of(
        submitted,
        (files, compiler) -> {
          throw new UnfitFileException(problem);
        });
  }

  Submission under(String name, SubmittedFile handedIn) {
    return new Submission(
        submitted, reading, Optional.of(name), Iterables.getLast(handedIn.names()));
  }

  /** Returns it as broken if its zip holds one of its paths twice, as either may be meant. */
  Submission unlessDoubled(FileBrowser browser) {
    return browser
        .doubledIn(submitted)
        .map(path -> broken(submitted, Unzipper.twice(path).problem()))
        .map(broken -> new Submission(submitted, broken.reading, filedUnder, foundIn))
        .orElse(this);
  }

  /** Reads it. Whatever is wrong with it becomes its problem. */
  Source read(EntryFiles files, BotCompiler compiler) {
    Source source;
    try {
      source = reading.read(files, compiler);
    } catch (UnfitFileException e) {
      source = Source.broken(submitted, Program.MISSING, e);
    }
    return filedUnder.map(source::filedUnder).map(filed -> filed.foundIn(foundIn)).orElse(source);
  }
}
