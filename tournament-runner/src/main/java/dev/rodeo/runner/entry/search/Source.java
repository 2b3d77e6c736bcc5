package dev.rodeo.runner.entry.search;

import com.google.common.collect.ImmutableList;
import dev.rodeo.engine.plugin.BotInfo;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Facts;
import dev.rodeo.runner.model.Program;
import dev.rodeo.runner.support.failure.UnfitFileException;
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
public record Source(
    String shown,
    ImmutableList<String> names,
    ImmutableList<Program> programs,
    BotInfo declared,
    Optional<UnfitFileException> problem,
    Facts facts) {

  Source(
      String shown,
      ImmutableList<String> names,
      ImmutableList<Program> programs,
      BotInfo declared,
      Optional<UnfitFileException> problem) {
    this(shown, names, programs, declared, problem, Facts.NONE);
  }

  static Source of(SubmittedFile submitted, List<Program> programs, BotInfo declared) {
    return new Source(
        submitted.shown(),
        submitted.names(),
        ImmutableList.copyOf(programs),
        declared,
        Optional.empty());
  }

  static Source broken(SubmittedFile submitted, Program program, UnfitFileException problem) {
    return new Source(
        submitted.shown(),
        submitted.names(),
        ImmutableList.of(program),
        BotInfo.UNKNOWN,
        Optional.of(problem));
  }

  /** Returns this source with the name of its subfolder or student before its others. */
  public Source filedUnder(String name) {
    ImmutableList<String> all = ImmutableList.<String>builder().add(name).addAll(names).build();
    return new Source(shown, all, programs, declared, problem, facts);
  }

  /**
   * Returns this source as one that was found. The bots of one submission do not play each other.
   */
  public Source foundIn(String submission) {
    return with(Facts.NONE.with(Fact.FOUND_AS, names.get(0)).with(Fact.SUBMISSION, submission));
  }

  /** Returns this source with more facts for its entries. */
  public Source with(Facts more) {
    return new Source(shown, names, programs, declared, problem, facts.with(more));
  }

  /** Returns what tells it from every other source, however its path was typed. */
  public String identity() {
    return names.get(names.size() - 1);
  }
}
