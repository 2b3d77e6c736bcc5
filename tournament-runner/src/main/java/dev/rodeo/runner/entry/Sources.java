package dev.rodeo.runner.entry;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rodeo.engine.plugin.BotInfo;
import dev.rodeo.runner.compile.BotCompiler;
import dev.rodeo.runner.files.EntryFiles;
import dev.rodeo.runner.files.UnfitFileException;
import dev.rodeo.runner.text.CommandWords;
import dev.rodeo.runner.text.Messages;
import dev.rodeo.runner.tournament.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the entries that a path stands for, copies them in, and says what else was there. */
final class Sources {
  /**
   * What a path stands for.
   *
   * @param isCollection whether it is a folder or zip of entries, as against one entry
   */
  record Contents(List<Source> sources, boolean isCollection) {}

  private final EntryFiles files;
  private final BotCompiler compiler;
  private final Messages messages;

  Sources(EntryFiles files, BotCompiler compiler, Messages messages) {
    this.files = files;
    this.compiler = compiler;
    this.messages = messages;
  }

  /**
   * Reads a file, folder or zip. Whatever is wrong with an entry becomes its problem.
   *
   * @param asOne whether the user has shown that one entry is meant
   * @throws IllegalArgumentException if a folder or zip cannot be opened, or holds too much
   */
  Contents read(Locator.Place place, boolean asOne) {
    Item item = place.item();
    Search search = new Search(place.browser());
    try {
      Optional<Find> one =
          item.isFolder() || item.isZip() ? search.whole(item, asOne) : Optional.of(Find.of(item));
      List<Find> found = one.isPresent() ? List.of(one.get()) : search.inside(item);
      search.skipped().forEach(messages::note);
      return new Contents(
          found.stream().map(find -> find.read(files, compiler)).toList(), one.isEmpty());
    } catch (UnfitFileException e) {
      throw new IllegalArgumentException(e.problem(), e);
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
}
