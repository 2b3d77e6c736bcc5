package dev.rodeo.runner.entry;

import dev.rodeo.runner.compile.BotCompiler;
import dev.rodeo.runner.files.EntryFiles;
import dev.rodeo.runner.files.UnfitFileException;
import dev.rodeo.runner.tournament.Program;
import java.util.Optional;

/**
 * Something that was handed in as one entry, and is not yet compiled or copied.
 *
 * @param filedUnder the student's subfolder or zip, which names it better than its file does
 */
record Find(Item item, Reading reading, Optional<String> filedUnder) {
  /** How to get its bots. */
  interface Reading {
    Source read(EntryFiles files, BotCompiler compiler) throws UnfitFileException;
  }

  /** Returns a single file, or a folder with a {@code bot.properties}. */
  static Find of(Item item) {
    if (item.isFolder()) {
      return of(item, (files, compiler) -> BotProperties.read(item, files));
    }
    if (item.hasEnding(".class")) {
      return onlyClasses(item);
    }
    return FileKind.of(item)
        .map(kind -> of(item, (files, compiler) -> kind.read(item, files, compiler)))
        .orElseGet(
            () ->
                broken(
                    item,
                    "it is not a kind of file that Rodeo plays. Enter a "
                        + FileKind.endings()
                        + " or .zip file, a folder, or cmd:COMMAND"));
  }

  static Find of(Item item, Reading reading) {
    return new Find(item, reading, Optional.empty());
  }

  static Find onlyClasses(Item item) {
    return broken(item, "a .class file cannot be entered. Hand in the .java file, or a JAR");
  }

  static Find broken(Item item, String problem) {
    return of(
        item,
        (files, compiler) -> {
          throw new UnfitFileException(problem);
        });
  }

  Find under(String name) {
    return new Find(item, reading, Optional.of(name));
  }

  /** Reads it. Whatever is wrong with it becomes its problem. */
  Source read(EntryFiles files, BotCompiler compiler) {
    Source source;
    try {
      source = reading.read(files, compiler);
    } catch (UnfitFileException e) {
      source = Source.broken(item, Program.MISSING, e);
    }
    return filedUnder.map(source::filedUnder).orElse(source);
  }
}
