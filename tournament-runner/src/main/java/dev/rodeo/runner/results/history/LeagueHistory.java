package dev.rodeo.runner.results.history;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Interval;
import dev.rodeo.runner.results.csv.Figures;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.spreadsheet.Layout;
import dev.rodeo.runner.support.spreadsheet.Row;
import dev.rodeo.runner.support.spreadsheet.Sheet;
import dev.rodeo.runner.support.spreadsheet.SheetNumbers;
import dev.rodeo.runner.support.text.SafeText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the history of a league from its rounds. */
public final class LeagueHistory {
  /** The most that a report shows. It reads them each time that it is written. */
  public static final int MOST_ROUNDS = 100;

  private static final Logger LOG = LoggerFactory.getLogger(LeagueHistory.class);
  private static final Layout LAYOUT =
      new Layout(
          "bot",
          ImmutableList.of("rank"),
          ImmutableList.of(),
          ImmutableList.of("elo", "elo_low", "elo_high", "fingerprint", "learns"),
          Field.MOST_BOTS,
          16);

  private LeagueHistory() {}

  /**
   * Returns the courses over these rounds' rankings, which are given by name, the oldest first. One
   * that is lost or spoilt is left out, as a chart is no reason to stop a league.
   */
  public static Courses of(Map<String, Path> rankings) {
    List<Snapshot> snapshots = new ArrayList<>();
    Iterables.skip(rankings.entrySet(), Math.max(0, rankings.size() - MOST_ROUNDS))
        .forEach(
            ranking -> {
              ImmutableMap<String, Snapshot.Row> bots = read(ranking.getValue());
              if (!bots.isEmpty()) {
                snapshots.add(new Snapshot(ranking.getKey(), bots, ImmutableSet.of()));
              }
            });
    return Scale.of(snapshots);
  }

  private static ImmutableMap<String, Snapshot.Row> read(Path file) {
    Sheet sheet;
    try {
      sheet = Sheet.read(file, LAYOUT);
    } catch (BadInputException e) {
      LOG.debug("left out of the history: {}", file, e);
      return ImmutableMap.of();
    }
    Figures figures = new Figures(sheet, new SheetNumbers(sheet, List.of("rank", "elo")));
    ImmutableMap.Builder<String, Snapshot.Row> bots = ImmutableMap.builder();
    for (Row row : sheet.rows()) {
      Optional<Long> rank = figures.count(row, "rank");
      Optional<Interval> elo = figures.elo(row);
      if (rank.isPresent() && elo.isPresent()) {
        bots.put(
            SafeText.fromCell(row.text("bot")),
            new Snapshot.Row(
                rank.get(),
                elo.get(),
                row.text("fingerprint"),
                row.text("learns").equalsIgnoreCase("yes")));
      }
    }
    return bots.buildKeepingLast();
  }
}
