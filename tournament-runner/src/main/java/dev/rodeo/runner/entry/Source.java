package dev.rodeo.runner.entry;

import com.google.common.collect.ImmutableList;
import dev.rodeo.engine.plugin.BotInfo;
import dev.rodeo.runner.files.UnfitFileException;
import dev.rodeo.runner.tournament.Program;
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
    Optional<UnfitFileException> problem) {

  static Source of(Item item, List<Program> programs, BotInfo declared) {
    return new Source(
        item.shown(), item.names(), ImmutableList.copyOf(programs), declared, Optional.empty());
  }

  static Source broken(Item item, Program program, UnfitFileException problem) {
    return new Source(
        item.shown(),
        item.names(),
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
}
