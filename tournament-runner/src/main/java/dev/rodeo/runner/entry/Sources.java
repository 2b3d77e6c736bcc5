package dev.rodeo.runner.entry;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rodeo.engine.plugin.BotInfo;
import dev.rodeo.runner.failure.FileErrors;
import dev.rodeo.runner.files.EntryFiles;
import dev.rodeo.runner.files.Folders;
import dev.rodeo.runner.files.UnfitFileException;
import dev.rodeo.runner.text.CommandWords;
import dev.rodeo.runner.text.Messages;
import dev.rodeo.runner.tournament.Field;
import dev.rodeo.runner.tournament.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Knows each kind of entry by its file, copies it in, and looks through folders for more. */
final class Sources {
  private static final int MOST_DEPTH = 8;

  private final EntryFiles files;
  private final Messages messages;

  Sources(EntryFiles files, Messages messages) {
    this.files = files;
    this.messages = messages;
  }

  /** Returns whether the path is a folder of entries, as against one entry. */
  static boolean isCollection(Path path) {
    return Files.isDirectory(path) && !Files.exists(path.resolve(BotProperties.FILE));
  }

  /** Reads one entry. Whatever is wrong with it becomes its problem. */
  Source read(Path path) {
    Program program = Program.MISSING;
    try {
      if (Files.isDirectory(path)) {
        return BotProperties.read(path, files);
      }
      if (Folders.name(path).equals(BotProperties.FILE)) {
        return read(Objects.requireNonNullElse(path.getParent(), Path.of(".")));
      }
      if (hasEnding(path, ".py")) {
        return Source.of(path, List.of(files.add(Program.Kind.PYTHON, path)), BotInfo.UNKNOWN);
      }
      if (!hasEnding(path, ".jar")) {
        throw new UnfitFileException(
            "it is not a kind of file that Rodeo plays. Enter a .jar, a .py, a folder with a bot.properties, or cmd:COMMAND");
      }
      program = files.add(Program.Kind.JAR, path);
      return Source.of(
          path,
          Lists.transform(JarContents.bots(files.path(program)), program::withTarget),
          BotInfo.UNKNOWN);
    } catch (UnfitFileException e) {
      return Source.broken(path, program, e.problem());
    }
  }

  /** Takes a command line as it stands, to be run in the working folder. */
  static Source command(String line) {
    List<String> words = CommandWords.split(line);
    String named =
        Lists.reverse(words).stream()
            .filter(word -> word.matches("[^-\\s]\\S*\\.[A-Za-z]\\w*"))
            .findFirst()
            .orElse(words.get(0));
    String name = named.replaceAll(".*[/\\\\]", "").replaceAll("(?<=.)\\.\\w+$", "");
    Program program =
        new Program(Program.Kind.COMMAND, "", Path.of("").toAbsolutePath().toString(), line);
    return new Source(
        EntryArgument.COMMAND + line,
        ImmutableList.of(name, line),
        ImmutableList.of(program),
        BotInfo.UNKNOWN,
        Optional.empty());
  }

  /** Reads the entries in a folder and its subfolders, and says what else was there. */
  List<Source> readAll(Path folder) {
    List<Source> found = new ArrayList<>();
    List<Path> skipped = new ArrayList<>();
    for (Path child : children(folder)) {
      List<Path> paths = new ArrayList<>();
      scan(child, 1, paths, skipped);
      checkArgument(
          found.size() + paths.size() <= Field.MOST_BOTS,
          "it holds over %s entries, the most in a tournament",
          Field.MOST_BOTS);
      for (Path path : paths) {
        Source source = read(path);
        String under = Folders.name(child) + (paths.size() == 1 ? "" : "/" + source.names().get(0));
        found.add(path.equals(child) ? source : source.filedUnder(under));
      }
    }
    skipped.forEach(
        path ->
            messages.note(
                "skipped "
                    + Folders.portable(path)
                    + (Files.isDirectory(path) ? ": it holds no entry" : ": it is not an entry")));
    return found;
  }

  private static void scan(Path path, int depth, List<Path> entries, List<Path> skipped) {
    if (!isCollection(path)) {
      boolean isEntry =
          Files.isDirectory(path) || hasEnding(path, ".jar") || hasEnding(path, ".py");
      (isEntry ? entries : skipped).add(path);
      return;
    }
    List<Path> inside = new ArrayList<>();
    List<Path> skippedInside = new ArrayList<>();
    if (depth < MOST_DEPTH && Files.isReadable(path) && !isResultsCopies(path)) {
      children(path).forEach(child -> scan(child, depth + 1, inside, skippedInside));
    }
    entries.addAll(inside);
    skipped.addAll(inside.isEmpty() ? List.of(path) : skippedInside);
  }

  /** A results folder holds copies of entries, which must not enter a second time. */
  private static boolean isResultsCopies(Path folder) {
    return Folders.name(folder).equals("entries")
        && Files.exists(folder.resolveSibling("tournament.db"));
  }

  private static List<Path> children(Path folder) {
    try {
      return Folders.list(folder).stream()
          .filter(child -> !Folders.name(child).matches("\\..*|__MACOSX|__pycache__"))
          .toList();
    } catch (IOException e) {
      throw new IllegalArgumentException(folder + " cannot be read: " + FileErrors.cause(e), e);
    }
  }

  private static boolean hasEnding(Path path, String ending) {
    return Folders.name(path).toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
