package dev.rodeo.runner.results;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.bot.LogFile;
import dev.rodeo.runner.model.Entrants;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.results.html.SharedPages;
import dev.rodeo.runner.results.publish.AliasKey;
import dev.rodeo.runner.results.publish.OutputFolder;
import dev.rodeo.runner.results.standings.Leaderboard;
import dev.rodeo.runner.results.standings.LeaderboardReader;
import dev.rodeo.runner.results.store.StoreReader;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.files.AtomicFile;
import dev.rodeo.runner.support.text.Messages;
import dev.rodeo.runner.support.text.Term;
import dev.rodeo.runner.support.text.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What is to be made of a results folder for other people.
 *
 * @param site the folder for the public site
 * @param feedback the folder for the entrants' pages and the marks
 * @param force whether to go on if the results have been published the other way, with or without
 *     names
 */
public record Publication(
    Optional<Path> site, Optional<Path> feedback, boolean anonymous, boolean force) {
  /**
   * A random seed has 32 characters. One that was typed, and is shorter than this, may be found by
   * trying.
   */
  private static final int MIN_SAFE_SEED = 16;

  /**
   * Writes the folders, and returns the standings that they show. No bot is started.
   *
   * @param lines is told where each thing is
   */
  public Leaderboard write(
      ResultsFolder folder, OptionalInt round, Context context, Consumer<String> lines) {
    if (site.isEmpty() && feedback.isEmpty()) {
      throw new InputException(
          Term.ANONYMOUS.option()
              + " is for the pages that others see. Add "
              + Term.PUBLIC.option("OUT")
              + " or "
              + Term.FEEDBACK.option("OUT")
              + ".");
    }
    // This refuses a damaged record before anything in its folder is touched.
    folder.read(round).close();
    Supplier<Leaderboard> work =
        () -> {
          try (StoreReader store = folder.read(round)) {
            return write(folder, store, context, lines);
          }
        };
    return folder.isWritable()
        ? context.own(new FolderLock(folder)).exporting(context.stop(), work)
        : work.get();
  }

  private Leaderboard write(
      ResultsFolder folder, StoreReader store, Context context, Consumer<String> lines) {
    Optional<OutputFolder> siteFolder =
        site.map(path -> OutputFolder.of(Term.PUBLIC, path, folder.path(), feedback));
    Optional<OutputFolder> feedbackFolder =
        feedback.map(path -> OutputFolder.of(Term.FEEDBACK, path, folder.path(), site));
    Leaderboard standings = LeaderboardReader.read(store);
    checkFit(standings, folder, context.messages());
    checkPublishedAlike(folder, context.wording());
    // Grades name the baselines anyway.
    Set<String> entrants =
        Sets.difference(
            new Entrants(standings.field()).names(),
            standings.field().baselines().stream().map(Entry::label).collect(toSet()));
    siteFolder.ifPresent(out -> out.check(List.of(SharedPages.SITE)));
    Optional<FeedbackFolder> forStudents =
        feedbackFolder.map(
            out -> new FeedbackFolder(out, standings, store.round(), folder.path(), context));

    if (!anonymous && folder.isWritable()) {
      AtomicFile.write(folder.path().resolve(ResultsFolder.NAMES_PUBLISHED), new byte[0]);
    }
    Path key = folder.path().resolve(ResultsFolder.ALIASES);
    SharedPages pages =
        new SharedPages(
            standings,
            folder.rounds().history(store),
            anonymous ? Optional.of(AliasKey.complete(key, entrants)) : Optional.empty(),
            store,
            entry -> LogFile.read(folder.log(entry)));
    siteFolder.ifPresent(
        out -> {
          out.write(SharedPages.SITE, pages::writeSite);
          out.finish();
          lines.accept("The public site is " + out.path().resolve(SharedPages.SITE) + ".");
        });
    forStudents.ifPresent(out -> out.write(pages, lines));
    if (anonymous) {
      lines.accept("The key to the aliases is " + key + ". Keep it to yourself.");
    }
    return standings;
  }

  /**
   * Pages with names and pages with aliases show the same figures, so together they tell who is
   * who.
   */
  private void checkPublishedAlike(ResultsFolder folder, Wording wording) {
    boolean hadNames = Files.exists(folder.path().resolve(ResultsFolder.NAMES_PUBLISHED));
    boolean hadAliases = Files.exists(folder.path().resolve(ResultsFolder.ALIASES));
    if (!force && hadNames != hadAliases && anonymous == hadNames) {
      throw new InputException(
          "%s has had pages with %s. Pages with %s show the same figures, so anyone who sees both can tell who is behind each alias. %s %s, or add %s if you mean it."
              .formatted(
                  folder.path(),
                  anonymous ? "names" : "aliases",
                  anonymous ? "aliases" : "names",
                  anonymous ? "Leave out" : "Add",
                  wording.of(Term.ANONYMOUS),
                  wording.of(Setting.FORCE)));
    }
  }

  private void checkFit(Leaderboard standings, ResultsFolder folder, Messages messages) {
    if (!standings.isFinal()) {
      if (anonymous) {
        throw new InputException(
            folder.path()
                + " is unfinished, and who has played so far would give names away under "
                + Term.ANONYMOUS.option()
                + ". Wait for it, or finish it with: "
                + folder.resumeCommand());
      }
      messages.warn(folder.path() + " is unfinished, so all figures are partial.");
    }
    if (standings.settings().game().seed().length() < MIN_SAFE_SEED) {
      messages.warn(
          "the seed that was given with "
              + Setting.SEED.option()
              + " is short enough to be guessed, and a bot that knows it knows every secret. While students can still hand in, leave that option out.");
    }
  }
}
