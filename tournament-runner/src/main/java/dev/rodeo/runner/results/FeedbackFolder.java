package dev.rodeo.runner.results;

import com.google.common.collect.Lists;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.entry.find.Roster;
import dev.rodeo.runner.model.Entrants;
import dev.rodeo.runner.model.Round;
import dev.rodeo.runner.results.csv.CsvWriter;
import dev.rodeo.runner.results.html.SharedPages;
import dev.rodeo.runner.results.publish.Gradebook;
import dev.rodeo.runner.results.publish.Marks;
import dev.rodeo.runner.results.publish.MoodleFeedback;
import dev.rodeo.runner.results.publish.OutputFolder;
import dev.rodeo.runner.results.publish.RosterLabels;
import dev.rodeo.runner.results.standings.Leaderboard;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.files.Folders;
import dev.rodeo.runner.support.text.Numbers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Writes what {@code --feedback} stands for: the students' pages, the marks, and what a gradebook
 * imports.
 */
final class FeedbackFolder {
  private static final String MARKS = "marks.csv";
  private static final String GRADES = "grades.csv";
  private static final String MOODLE_ZIP = "moodle-feedback.zip";

  private final OutputFolder out;
  private final Leaderboard standings;
  private final int round;
  private final Context context;
  private final Set<String> entrants;
  private final Optional<Roster> worksheet;
  private Optional<Gradebook.Upload> grades = Optional.empty();
  private Optional<String> refusal = Optional.empty();

  /** Checks all that could stand in the way. */
  FeedbackFolder(
      OutputFolder out, Leaderboard standings, Round round, Path results, Context context) {
    this.out = out;
    this.round = round.number();
    this.standings = standings;
    this.context = context;
    entrants = new Entrants(standings.field()).names();
    Optional<Roster> roster = round.roster().map(Roster::read);
    worksheet =
        roster.filter(
            each ->
                each.form() == Roster.Form.MOODLE
                    && RosterLabels.isThisAssignments(each, standings.field()));
    if (standings.isFinal() && !standings.field().baselines().isEmpty()) {
      try {
        grades =
            Optional.of(
                new Gradebook(
                        standings,
                        roster,
                        "Rodeo " + Folders.name(results.toAbsolutePath().normalize()),
                        context.messages())
                    .upload());
      } catch (InputException e) {
        // The pages and the marks are right all the same, so they are written first.
        refusal = Optional.of(GRADES + " is not written: " + e.getMessage());
      }
    }
    List<String> names = Lists.newArrayList(MARKS);
    grades.ifPresent(unused -> names.add(GRADES));
    worksheet.ifPresent(unused -> names.add(MOODLE_ZIP));
    entrants.forEach(entrant -> names.add(SharedPages.fileName(entrant)));
    out.check(names);
  }

  /** Writes the files, and tells where they are. */
  void write(SharedPages pages, Consumer<String> lines) {
    for (String entrant : entrants) {
      context.stop().check();
      out.write(SharedPages.fileName(entrant), output -> pages.writeFeedback(entrant, output));
    }
    out.write(
        MARKS, output -> Marks.write(standings, round, output.append(CsvWriter.BYTE_ORDER_MARK)));
    lines.accept(
        Numbers.counted(entrants.size(), "page", "pages")
            + " and "
            + MARKS
            + " are in "
            + out.path()
            + ". Give each entrant only their own page.");
    grades.ifPresent(
        upload -> {
          out.write(GRADES, upload::writeTo);
          lines.accept("The grades are in " + out.path().resolve(GRADES) + ". " + upload.advice());
        });
    worksheet.ifPresent(
        roster -> {
          out.write(
              MOODLE_ZIP,
              MoodleFeedback.zip(
                  roster,
                  standings.field(),
                  label -> out.path().resolve(SharedPages.fileName(label))));
          lines.accept(
              "To give out the pages in Moodle, choose \"Upload multiple feedback files in a zip\" with "
                  + out.path().resolve(MOODLE_ZIP)
                  + ".");
        });
    out.finish();
    if (refusal.isPresent()) {
      throw new InputException(refusal.get());
    }
  }
}
