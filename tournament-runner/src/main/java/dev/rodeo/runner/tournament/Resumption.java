package dev.rodeo.runner.tournament;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.bot.isolation.Launcher;
import dev.rodeo.runner.entry.Admission;
import dev.rodeo.runner.model.Amendment;
import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.LeagueState;
import dev.rodeo.runner.model.Learning;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.model.conduct.Disqualifications;
import dev.rodeo.runner.model.play.History;
import dev.rodeo.runner.results.Exporter;
import dev.rodeo.runner.results.FolderLock;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.results.standings.Settlement;
import dev.rodeo.runner.results.standings.StandingsReader;
import dev.rodeo.runner.results.store.Store;
import dev.rodeo.runner.results.store.StoreReader;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.failure.CannotFinishException;
import dev.rodeo.runner.support.text.Term;
import dev.rodeo.runner.support.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A stored tournament that is to go on.
 *
 * @param choices those that differ from the stored settings must not alter any result
 */
public record Resumption(ResultsFolder folder, Choices choices, Intake intake) {

  /** Checks all that was asked for, and only then changes the record. */
  public Tournament open(Context context, Backend backend) {
    Wording wording = context.wording();
    // Before the lock, whose file would be a change to a folder that is refused.
    StoreReader.check(folder.record());
    FolderLock lock = context.own(new FolderLock(folder));
    lock.becomeWriter();
    Settings before;
    Field stored;
    History history;
    Set<String> unchecked;
    boolean isSettled;
    Optional<LeagueState> league;
    try (StoreReader reader = StoreReader.reopen(folder.record())) {
      before = reader.settings();
      stored = reader.field();
      history = reader.history();
      league = reader.league();
      unchecked = reader.botsWith(Learning.UNCHECKED);
      isSettled =
          reader.isConcluded()
              && StandingsReader.read(reader).settlement().map(Settlement::isSettled).orElse(true);
    }
    Settings settings = change(before, wording);

    if (before.isolation().isPresent() && settings.isolation().isEmpty()) {
      context
          .messages()
          .note(
              wording.of(Term.ISOLATION, before.isolation().get())
                  + " is not taken from a results folder, which may be someone else's. To use it, give it again.");
    }
    Admission admission = new Admission(context, settings, folder.path());
    admission.enrol(choices.roster(), stored.entries());
    Launcher launcher = admission.launcher();
    Intake.Result taken = intake.decide(admission, stored, league);
    Map<String, Map<Fact, String>> students = admission.storedStudents();
    Amendment amendment = taken.amendment();
    List<Entry> kept = amendment.kept(stored);
    Field field = new Field(ImmutableList.copyOf(Iterables.concat(kept, amendment.added())));
    if (!stored.isGauntlet() && amendment.added().stream().anyMatch(Entry::gauntlet)) {
      throw new BadInputException(
          folder.path()
              + " is a round robin, so "
              + wording.of(Term.GAUNTLET)
              + " does not apply. Name the bot without it.");
    }
    if (field.pairings().isEmpty()) {
      throw new BadInputException(
          "that would leave no two bots to pair. Enter another bot with it.");
    }
    if (field.entries().size() > Field.MOST_BOTS) {
      throw new BadInputException(
          "that would make "
              + field.entries().size()
              + " bots, but a tournament may have "
              + Field.MOST_BOTS
              + ".");
    }

    backend.check(field);
    try {
      StoredBots bots = new StoredBots(folder, admission, wording);
      bots.mendCopies(stored, taken.offered());
      Disqualifications verdicts =
          new Disqualifications(
              settings,
              field,
              history.without(amendment.losingMatches()).renamed(amendment.renamed()));
      Set<String> due = verdicts.botsWithPairsMissing();
      if (settings.goal().isPresent()
          && (!isSettled || !due.isEmpty() || !settings.equals(before))) {
        // Any bot that is in may be needed in a later stage.
        due =
            Sets.union(
                due,
                field.players().stream()
                    .map(Entry::label)
                    .filter(bot -> verdicts.reason(bot).isEmpty())
                    .collect(toImmutableSet()));
      }
      bots.restore(
          kept,
          taken.offered(),
          Sets.union(due, Sets.filter(unchecked, bot -> verdicts.reason(bot).isEmpty())));
      context.stop().check();
      taken.announce().run();
      // Before the amendment, so that a kill cannot leave two assignments' numbers side by side.
      note(
          stored,
          entry -> students.getOrDefault(entry.entrant(), Map.of()),
          new Exporter(lock, context));
      boolean keepsMore =
          !amendment
              .league()
              .or(() -> league)
              .map(LeagueState::keep)
              .equals(league.map(LeagueState::keep));
      if (!due.isEmpty() || amendment.changesField() || keepsMore || !settings.equals(before)) {
        Newcomers.copyFiles(taken.added(), launcher, folder);
        Amendment inRound =
            amendment.in(amendment.league().or(() -> league.map(folder.rounds()::next)));
        new Exporter(lock, context).outdate(() -> amend(settings, inRound));
        Newcomers.moveLogs(amendment, folder);
        Newcomers.startLogs(taken.added(), folder, context.messages());
        folder
            .entryFiles()
            .keepOnly(Lists.transform(field.entries(), entry -> entry.contestant().program()));
      }
      note(
          field,
          entry ->
              Optional.ofNullable(taken.failedUpdates().get(entry.label()))
                  .map(reason -> Map.of(Fact.FAILED_UPDATE, reason))
                  .orElse(Map.of()),
          new Exporter(lock, context));
    } catch (IOException e) {
      throw CannotFinishException.failedTo("copy entries to or from " + folder.path(), e);
    }
    return new Tournament(
        new Backend.Job(context, settings, field, launcher, folder),
        backend,
        lock,
        true,
        choices.timeLimit());
  }

  /** Returns the settings to go on with, and refuses any change that alters results. */
  private Settings change(Settings stored, Wording wording) {
    Settings asked = choices.over(stored);
    choices.checkAgainst(asked, wording);
    String mend = ". Leave it out, or start a new tournament.";
    List<String> problems = new ArrayList<>();
    Map<Term, String> fixed = stored.fixed();
    asked
        .fixed()
        .forEach(
            (term, value) -> {
              if (!value.equals(fixed.getOrDefault(term, term == Term.LABEL_BY ? value : ""))) {
                problems.add(
                    wording.of(term)
                        + " cannot be changed, as the tournament was played with "
                        + fixed.getOrDefault(term, "the default")
                        + mend);
              }
            });
    if (asked.matches() < stored.matches()) {
      problems.add(
          wording.of(Term.MATCHES)
              + " can only be raised, and is "
              + stored.matches()
              + " already"
              + mend);
    }
    if (!problems.isEmpty()) {
      throw new BadInputException(problems);
    }
    return asked;
  }

  private void amend(Settings settings, Amendment amendment) {
    try (Store store = new Store(folder.record())) {
      store.amend(settings, amendment);
    }
  }

  /** Stores those of the facts that are news. They change no result, so they make no round. */
  private static void note(
      Field field, Function<Entry, Map<Fact, String>> facts, Exporter exporter) {
    Table<String, Fact, String> news = TreeBasedTable.create();
    for (Entry entry : field.entries()) {
      facts
          .apply(entry)
          .forEach(
              (fact, value) -> {
                if (!entry.fact(fact).orElse("").equals(value)) {
                  news.put(entry.label(), fact, value);
                }
              });
    }
    if (!news.isEmpty()) {
      try (Store store = exporter.openStore()) {
        store.note(news);
      }
    }
  }
}
