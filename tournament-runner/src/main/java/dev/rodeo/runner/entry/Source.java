package dev.rodeo.runner.entry;

import com.google.common.collect.ImmutableList;
import com.google.common.io.MoreFiles;
import dev.rodeo.engine.plugin.BotInfo;
import dev.rodeo.runner.files.Folders;
import dev.rodeo.runner.tournament.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A file, folder or command that has been read, and holds one bot or several.
 *
 * @param shown the path or command, as the user would write it
 * @param names ever more exact names for it, the first being that of its file or subfolder
 * @param programs one for each bot; a single one, which is not to be started, if there is a problem
 * @param declared what its files say of the bot, which stands above what the bot says
 */
record Source(
    String shown,
    ImmutableList<String> names,
    ImmutableList<Program> programs,
    BotInfo declared,
    Optional<String> problem) {

  static Source of(Path path, List<Program> programs, BotInfo declared) {
    return new Source(
        Folders.portable(path),
        names(path),
        ImmutableList.copyOf(programs),
        declared,
        Optional.empty());
  }

  static Source broken(Path path, Program program, String problem) {
    return new Source(
        Folders.portable(path),
        names(path),
        ImmutableList.of(program),
        BotInfo.UNKNOWN,
        Optional.of(problem));
  }

  /** Returns this source as found in a subfolder, with that in its first name. */
  Source filedUnder(String name) {
    ImmutableList<String> all = ImmutableList.<String>builder().add(name).addAll(names).build();
    return new Source(shown, all, programs, declared, problem);
  }

  /** Returns what tells it from every other source, however its path was typed. */
  String identity() {
    return names.get(names.size() - 1);
  }

  private static ImmutableList<String> names(Path path) {
    ImmutableList.Builder<String> names = ImmutableList.builder();
    Path whole = path.toAbsolutePath().normalize();
    names.add(
        Files.isDirectory(path) ? Folders.name(path) : MoreFiles.getNameWithoutExtension(whole));
    for (int start = whole.getNameCount() - 1; start >= 0; start--) {
      names.add(Folders.portable(whole.subpath(start, whole.getNameCount())));
    }
    return names.build();
  }
}
