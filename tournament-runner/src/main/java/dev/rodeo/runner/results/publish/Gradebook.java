package dev.rodeo.runner.results.publish;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.rodeo.runner.entry.find.Enrolment;
import dev.rodeo.runner.entry.find.Roster;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.results.csv.CsvWriter;
import dev.rodeo.runner.results.standings.Grade;
import dev.rodeo.runner.results.standings.Leaderboard;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.spreadsheet.Grid;
import dev.rodeo.runner.support.text.Messages;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.SafeText;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes {@code grades.csv}, in the form that the roster's platform imports. */
public final class Gradebook {
  /**
   * The file's rows, the header first.
   *
   * @param advice how to import it
   */
  public record Upload(List<List<String>> rows, String advice) {
    public void writeTo(Writer output) throws IOException {
      // Blackboard asks for quotes around every cell, and the others accept them.
      CSVFormat.DEFAULT
          .builder()
          .setQuoteMode(QuoteMode.ALL)
          .get()
          .print(output.append(CsvWriter.BYTE_ORDER_MARK))
          .printRecords(Lists.transform(rows, row -> Lists.transform(row, SafeText::cellOfLines)));
    }
  }

  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}([.,]\\d+)?");

  /** As in "Week 1 [Total Pts: 100 Score] |4711". */
  private static final Pattern BLACKBOARD_COLUMN =
      Pattern.compile(".*?(?:\\[[^\\]\\d]*(\\d{1,9}(?:[.,]\\d+)?)[^\\]]*\\] *)?\\|\\d+");

  private final Leaderboard standings;
  private final Optional<Roster> roster;
  private final String title;
  private final double top;
  private final Messages messages;

  /** Takes standings that have baselines, and a title for a new column. */
  public Gradebook(
      Leaderboard standings, Optional<Roster> roster, String title, Messages messages) {
    this.standings = standings;
    this.roster = roster;
    this.title = title;
    this.messages = messages;
    top = standings.field().baselines().reverse().get(0).fact(Fact.POINTS).orElseThrow();
  }

  /**
   * Returns the file.
   *
   * @throws InputException if the platform would import it wrongly
   */
  public Upload upload() {
    return switch (roster.map(Roster::form).orElse(Roster.Form.OTHER)) {
      case MOODLE -> moodle(roster.orElseThrow());
      case CANVAS -> canvas(roster.orElseThrow());
      case BLACKBOARD -> blackboard(roster.orElseThrow());
      case OTHER -> plain();
    };
  }

  /**
   * The importer finds its columns by their translated headings, and compares the date of the last
   * grade. So all stay.
   */
  private Upload moodle(Roster worksheet) {
    if (!RosterLabels.isThisAssignments(worksheet, standings.field())) {
      throw new InputException(Enrolment.otherWorksheet(worksheet));
    }
    Grid grid = worksheet.grid();
    int column = gradeColumn(worksheet);
    List<List<String>> rows = new ArrayList<>(List.of(grid.header()));
    grades(worksheet)
        .forEach(
            (row, grade) ->
                rows.add(
                    IntStream.range(0, grid.header().size())
                        .mapToObj(index -> index == column ? grade : row.line().cell(index))
                        .toList()));
    return new Upload(
        rows,
        "In Moodle, choose \"Upload grading worksheet\". To replace grades that you have imported before, tick \"Allow updating records that have been modified more recently\".");
  }

  /**
   * The grade comes just before the one column that is the same in every row: its maximum, or its
   * scale.
   */
  private int gradeColumn(Roster worksheet) {
    Grid grid = worksheet.grid();
    for (int index = 2; index < grid.header().size(); index++) {
      if (holdsScale(grid, index) && !holdsScale(grid, index + 1)) {
        checkScale(grid.column(index).get(0), worksheet);
        return index - 1;
      }
    }
    int column = worksheet.column("Grade");
    if (column < 0) {
      column =
          IntStream.range(2, grid.header().size())
              .filter(index -> grid.column(index).isEmpty())
              .findFirst()
              .orElseThrow(
                  () ->
                      new InputException(
                          worksheet.file()
                              + " has no column for the grade. Download the grading worksheet again, with all its columns."));
    }
    messages.warn(
        worksheet.file()
            + " does not show the maximum grade. If you have deleted columns, Moodle may refuse the import.");
    return column;
  }

  private static boolean holdsScale(Grid grid, int column) {
    List<String> cells = grid.column(column);
    return cells.size() == grid.lines().size()
        && Set.copyOf(cells).size() == 1
        && ((NUMBER.matcher(cells.get(0)).matches()
                && grid.column(column - 1).stream().allMatch(NUMBER.asMatchPredicate()))
            || cells.get(0).contains("\n"));
  }

  /**
   * The importer wants these five first, and takes the scale of a new column from the second row.
   */
  private Upload canvas(Roster gradebook) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section", title));
    rows.add(List.of("Points Possible", "", "", "", "", Numbers.plain(top)));
    grades(gradebook)
        .forEach(
            (row, grade) ->
                rows.add(
                    List.of(
                        row.student().name(),
                        row.student().facts().get(Fact.STUDENT).orElseThrow().id(),
                        row.line().cell(gradebook.column("SIS User ID")),
                        row.line().cell(gradebook.column("SIS Login ID")),
                        row.line().cell(gradebook.column("Section", "sections")),
                        grade)));
    return new Upload(
        rows,
        "In Canvas, choose \"Import\" in the gradebook. It asks which assignment \""
            + title
            + "\" is: pick one that is worth "
            + Numbers.plain(top)
            + " points, or a new one.");
  }

  /**
   * A download of one selected column is filled in. Among several, nothing shows which is this
   * assignment's.
   */
  private Upload blackboard(Roster gradebook) {
    List<Matcher> columns =
        gradebook.grid().header().stream()
            .map(BLACKBOARD_COLUMN::matcher)
            .filter(Matcher::matches)
            .toList();
    boolean isChosen = columns.size() == 1;
    if (isChosen && columns.get(0).group(1) != null) {
      checkScale(columns.get(0).group(1), gradebook);
    }
    String heading = isChosen ? columns.get(0).group() : title;
    List<Integer> kept =
        IntStream.of(0, 1, 2, gradebook.column("Username"))
            .filter(index -> index >= 0 && index < gradebook.grid().header().size())
            .filter(
                index -> !BLACKBOARD_COLUMN.matcher(gradebook.grid().header().get(index)).matches())
            .distinct()
            .boxed()
            .toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.concat(kept.stream().map(gradebook.grid().header()::get), Stream.of(heading))
            .toList());
    grades(gradebook)
        .forEach(
            (row, grade) ->
                rows.add(
                    Stream.concat(kept.stream().map(row.line()::cell), Stream.of(grade)).toList()));
    return new Upload(
        rows,
        "In Blackboard's Grade Center, choose \"Work Offline\" and \"Upload\". "
            + (isChosen
                ? "The grades go into \"" + heading + "\"."
                : "It makes the new column \""
                    + heading
                    + "\": set that to a score out of "
                    + Numbers.plain(top)
                    + "."));
  }

  private Upload plain() {
    String heading = Marks.identifierHeading(standings.field().marked());
    List<List<String>> rows = new ArrayList<>();
    // GitHub Classroom's roster has the teacher's own identifier beside the login.
    Map<String, String> own = new HashMap<>();
    roster
        .filter(
            each ->
                each.column("github_username") >= 0
                    && each.column("identifier", "roster_identifier") >= 0)
        .ifPresent(
            each ->
                RosterLabels.of(each, standings.field())
                    .forEach(
                        (row, label) ->
                            own.put(
                                label,
                                row.line().cell(each.column("identifier", "roster_identifier")))));
    rows.add(List.of(own.isEmpty() ? heading : "identifier", "name", "grade"));
    standings
        .field()
        .marked()
        .forEach(
            entry ->
                rows.add(
                    List.of(
                        own.isEmpty()
                            ? Marks.identifier(entry, heading)
                            : own.getOrDefault(entry.label(), ""),
                        entry.label(),
                        grade(entry.label()))));
    return new Upload(
        rows,
        "The grades are points out of "
            + Numbers.plain(top)
            + ". For a file that Moodle, Canvas or Blackboard imports as it is, give that platform's export as the roster.");
  }

  /** Points are never converted, as only the teacher knows what they are meant to be worth. */
  private void checkScale(String maximum, Roster source) {
    if (!NUMBER.matcher(maximum).matches()) {
      throw new InputException(
          "the assignment in "
              + source.file()
              + " is graded with words, not points. Set its grade type to points, and download the worksheet again.");
    }
    double most = Double.parseDouble(maximum.replace(',', '.'));
    String mismatch =
        "the assignment in "
            + source.file()
            + " is worth "
            + Numbers.plain(most)
            + " points, but the top baseline is worth "
            + Numbers.plain(top)
            + ". ";
    String fix =
        "To change the points, give "
            + Setting.GRADE.option()
            + " again to rodeo "
            + (standings.settings().get(Setting.LEAGUE) ? "league" : "resume")
            + "; nothing is played again.";
    if (top > most) {
      throw new InputException(mismatch + fix);
    }
    if (top < most) {
      messages.warn(
          mismatch
              + "So the best grade is "
              + Numbers.plain(top)
              + " out of "
              + Numbers.plain(most)
              + ". "
              + fix);
    }
  }

  private Map<Roster.Listed, String> grades(Roster source) {
    Map<Roster.Listed, String> labels = RosterLabels.of(source, standings.field());
    List<String> missing =
        standings.grades().keySet().stream().filter(label -> !labels.containsValue(label)).toList();
    if (!missing.isEmpty()) {
      messages.warn(
          "grades.csv has no row for these, who are not on "
              + source.file()
              + ": "
              + String.join("; ", missing)
              + ". Their grades are in marks.csv.");
    }
    return Maps.toMap(source.rows(), row -> grade(labels.getOrDefault(row, "")));
  }

  private String grade(String label) {
    return Optional.ofNullable(standings.grades().get(label)).map(Grade::pointsText).orElse("");
  }
}
