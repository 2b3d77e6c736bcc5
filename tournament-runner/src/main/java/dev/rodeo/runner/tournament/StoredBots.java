package dev.rodeo.runner.tournament;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rodeo.engine.plugin.Startup;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.runner.entry.Admission;
import dev.rodeo.runner.entry.Admitted;
import dev.rodeo.runner.entry.Tryouts;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Program;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.text.Aliases;
import dev.rodeo.runner.support.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the bots of a stored tournament ready to play again, from the copies in its folder. */
record StoredBots(ResultsFolder folder, Admission admission, Wording wording) {
  /** Puts back each lost or changed copy whose original was given again. */
  void mendCopies(Field stored, List<Admitted> offered) throws IOException {
    Map<String, Program> originals = new HashMap<>();
    for (Admitted bot : offered) {
      Program program = bot.entry().contestant().program();
      originals.put(program.sha256(), program);
    }
    for (Entry entry : stored.entries()) {
      Program program = entry.contestant().program();
      Program original = originals.get(program.sha256());
      if (original != null && program.isCopied() && !folder.entryFiles().isIntact(program)) {
        folder.entryFiles().replace(program, admission.launcher().files().path(original));
      }
    }
  }

  /**
   * Takes the stored bots from the folder, and sees that those which are due to play start. On
   * another machine one may not, and that must not be scored against it.
   */
  void restore(List<Entry> kept, List<Admitted> offered, Set<String> due) throws IOException {
    List<String> problems = new ArrayList<>();
    List<Entry> toTry = new ArrayList<>();
    for (Entry entry : Iterables.filter(kept, Entry::plays)) {
      Program program = entry.contestant().program();
      if (program.isCopied() && !due.isEmpty()) {
        if (!folder.entryFiles().isIntact(program)) {
          problems.add(
              unfit(entry, folder.entryFiles().path(program) + " is missing or has been changed"));
          continue;
        }
        admission.launcher().files().fetch(program, folder.entryFiles());
      }
      if (due.contains(entry.label())) {
        // What the user has typed again is the user's own.
        if (offered.stream()
            .noneMatch(bot -> bot.entry().contestant().equals(entry.contestant()))) {
          admission.launcher().policy().checkStored(entry);
        }
        toTry.add(entry);
      }
    }
    List<Startup> startups =
        admission
            .tryouts()
            .start(
                Lists.transform(
                    toTry, entry -> new Tryouts.Request(entry.contestant(), entry.label())),
                true);
    for (int index = 0; index < toTry.size(); index++) {
      if (!startups.get(index).supported()) {
        problems.add(
            unfit(
                toTry.get(index),
                startups.get(index).fault().map(Fault::detail).orElse("it declines the rules")));
      }
    }
    if (!problems.isEmpty()) {
      throw new BadInputException(problems);
    }
  }

  private String unfit(Entry entry, String cause) {
    return entry.label()
        + " cannot go on: "
        + cause
        + (entry.contestant().isSupplied()
            ? ""
            : ". Mend that, or enter it anew with "
                + wording.replacing(Aliases.pin(entry.label(), "FILE")));
  }
}
