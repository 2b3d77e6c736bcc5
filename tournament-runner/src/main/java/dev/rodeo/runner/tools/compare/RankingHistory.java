package dev.rodeo.runner.tools.compare;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.rodeo.runner.model.Interval;
import dev.rodeo.runner.results.history.Courses;
import dev.rodeo.runner.results.history.Scale;
import dev.rodeo.runner.results.history.Snapshot;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.files.Folders;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.Term;
import dev.rodeo.runner.support.text.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Three or more rankings in a row.
 *
 * @param warnings what a reader must know before trusting the courses
 */
public record RankingHistory(Courses courses, ImmutableList<String> warnings) {
  private static final int MOST_RANKINGS = 1_000;

  /** Reads ranking CSVs or results folders, the oldest first. */
  public static RankingHistory of(List<Path> paths, Optional<String> anchor, Wording wording) {
    if (paths.size() > MOST_RANKINGS) {
      throw new BadInputException(
          Numbers.grouped(paths.size())
              + " rankings are named, but a history may have "
              + Numbers.grouped(MOST_RANKINGS)
              + ". Name fewer, such as the latest.");
    }
    List<Snapshot> snapshots = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>();
    RankingFile before = null;
    for (Path path : inOrder(paths)) {
      RankingFile ranking = RankingReader.read(path);
      warnings.addAll(ranking.warnings());
      Set<String> steady = Set.of();
      if (before != null) {
        Comparison step = Comparison.of(before, ranking, List.of(), anchor, wording);
        warnings.addAll(Caveats.unlike(step));
        // Where all have fingerprints, those that seem steady are only the least changed.
        boolean isGuess =
            !step.hasKnownReference()
                && step.shared().stream().anyMatch(RankingHistory::lacksFingerprint);
        steady =
            isGuess
                ? step.reference()
                : step.shared().stream()
                    .filter(step::isAnchor)
                    .map(Change::bot)
                    .collect(toImmutableSet());
        if (isGuess && !steady.isEmpty()) {
          warnings.add(
              "no fingerprint shows which bots are unchanged in "
                  + path
                  + ", so the steadiest are taken to be. Name one with "
                  + wording.of(Term.ANCHOR)
                  + ".");
        }
      }
      snapshots.add(snapshot(path, ranking, steady));
      before = ranking;
    }
    Courses courses = Scale.of(snapshots);
    courses
        .unsteady()
        .forEach(
            index ->
                warnings.add(
                    "no bot is unchanged from "
                        + snapshots.get(index - 1).name()
                        + " to "
                        + snapshots.get(index).name()
                        + ", so the scale starts anew there, and a rise or fall across that step means nothing. Enter one bot that stays the same, such as a bundled one."));
    return new RankingHistory(courses, ImmutableList.copyOf(warnings));
  }

  /** A shell lists a league's rounds as 1, 10, 11, 2. */
  private static List<Path> inOrder(List<Path> paths) {
    boolean areRounds =
        paths.stream()
                .allMatch(path -> path.toString().matches("(.*[/\\\\])?rounds[/\\\\]\\d{1,9}"))
            && paths.stream().map(Path::getParent).distinct().count() == 1;
    return areRounds
        ? ImmutableList.sortedCopyOf(
            Comparator.comparingInt(path -> Integer.parseInt(Folders.name(path))), paths)
        : paths;
  }

  private static boolean lacksFingerprint(Change bot) {
    return !bot.learns()
        && Stream.concat(bot.before().stream(), bot.after().stream())
            .anyMatch(placing -> placing.extras().fingerprint().isEmpty());
  }

  private static Snapshot snapshot(Path path, RankingFile ranking, Set<String> takenAsSteady) {
    List<Placing> ranked =
        ImmutableList.sortedCopyOf(
            Comparator.comparing(bot -> bot.rank().orElse(Long.MAX_VALUE)), ranking.ranked());
    ImmutableMap.Builder<String, Snapshot.Row> rows = ImmutableMap.builder();
    for (Placing bot : ranked) {
      if (!bot.hasInterval()) {
        throw new BadInputException(
            ranking.file()
                + " has no Elo with an interval for "
                + bot.bot()
                + ", which a history needs. Use the rankings.csv that Rodeo wrote.");
      }
      double elo = bot.elo().orElseThrow();
      double margin = bot.eloMargin().orElseThrow();
      rows.put(
          bot.bot(),
          new Snapshot.Row(
              bot.rank().orElse(ranked.indexOf(bot) + 1L),
              new Interval(elo, elo - margin, elo + margin),
              bot.extras().fingerprint(),
              bot.extras().learns()));
    }
    return new Snapshot(path.toString(), rows.buildOrThrow(), ImmutableSet.copyOf(takenAsSteady));
  }
}
