package dev.rodeo.runner.results.publish;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multisets;
import dev.rodeo.runner.model.Entrants;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.model.StudentInfo;
import dev.rodeo.runner.results.csv.CsvWriter;
import dev.rodeo.runner.results.html.SharedPages;
import dev.rodeo.runner.results.standings.Leaderboard;
import dev.rodeo.runner.results.standings.Ranked;
import dev.rodeo.runner.results.standings.Status;
import dev.rodeo.runner.results.standings.Unranked;
import dev.rodeo.runner.support.text.SafeText;
import java.util.List;
import java.util.Map;

/** Writes {@code marks.csv}: the figures of each student's latest version, for a gradebook. */
public final class Marks {
  /** After the identifier, whose heading is the platform's. */
  public static final String COLUMNS =
      "entrant,status,rank,rank_low,rank_high,skill,skill_low,skill_high,score,score_low,score_high,matches,forfeits,page,round,partial";

  private static final int FIGURES = 11;

  private Marks() {}

  public static void write(Leaderboard standings, Appendable output) {
    Entrants entrants = new Entrants(standings.field());
    Map<String, Ranked> ranked = Maps.uniqueIndex(standings.ranked(), bot -> bot.entry().label());
    Map<String, Unranked> unranked =
        Maps.uniqueIndex(standings.unranked(), bot -> bot.entry().label());
    List<Entry> students = students(entrants);
    // One who has left the roster may still have an earlier roster's kind of identifier.
    List<String> headings =
        students.stream().map(Marks::heading).filter(each -> !each.isEmpty()).toList();
    String heading =
        Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(headings)).stream()
            .findFirst()
            .orElse("");
    CsvWriter csv =
        new CsvWriter(
            output,
            (heading.isEmpty() ? "id" : SafeText.cell(heading.replace(',', ' '))) + "," + COLUMNS);
    for (Entry latest : students) {
      String student = latest.entrant();
      // Under another platform's heading, an identifier could be somebody else's.
      csv.text(
              latest
                  .fact(Fact.STUDENT)
                  .map(StudentInfo::id)
                  .filter(id -> heading(latest).equals(heading))
                  .orElse(""))
          .text(student);
      Ranked bot = ranked.get(latest.label());
      if (bot == null) {
        csv.plain(requireNonNull(unranked.get(latest.label())).status()).blank(FIGURES);
      } else {
        csv.plain(Status.OK)
            .plain(bot.rank())
            .plain(bot.place().rankLow())
            .plain(bot.place().rankHigh());
        csv.score(bot.skill())
            .score(bot.score())
            .plain(bot.table().matches())
            .plain(bot.conduct().forfeits());
      }
      csv.plain(SharedPages.fileName(student))
          .plain(standings.settings().get(Setting.LEAGUE) ? latest.version().round() : "")
          .plain(standings.isFinal() ? "" : "yes")
          .endRow();
    }
  }

  private static List<Entry> students(Entrants entrants) {
    return entrants.names().stream()
        .map(name -> entrants.versions(name).get(0))
        .filter(entry -> !isYardstick(entry))
        .toList();
  }

  private static String heading(Entry entry) {
    return entry.fact(Fact.STUDENT).map(StudentInfo::idHeading).orElse("");
  }

  /** A bundled bot under its own name is nobody's work. */
  private static boolean isYardstick(Entry entry) {
    return entry.contestant().bundled() && entry.label().equals(entry.origin());
  }
}
