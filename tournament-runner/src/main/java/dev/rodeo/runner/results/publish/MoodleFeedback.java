package dev.rodeo.runner.results.publish;

import dev.rodeo.runner.entry.find.Roster;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.StudentInfo;
import dev.rodeo.runner.support.failure.WorkFailedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs the students' pages as the zip that Moodle's "Upload multiple feedback files" takes. */
public final class MoodleFeedback {
  /** Fixed, so that the same pages make the same zip. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private MoodleFeedback() {}

  /** Returns the zip, given each label's page. */
  public static byte[] zip(Roster worksheet, Field field, Function<String, Path> pages) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<Roster.Listed, String> row : RosterLabels.of(worksheet, field).entrySet()) {
        StudentInfo student = row.getKey().student().facts().get(Fact.STUDENT).orElseThrow();
        // Moodle splits the path at underscores, and finds the student by the number alone.
        ZipEntry entry =
            new ZipEntry(
                student.name().replaceAll("[^\\p{L}\\p{M}\\p{N}-]+", " ").strip()
                    + "_"
                    + student.id().replaceAll("\\D", "")
                    + "_assignsubmission_file_/rodeo-feedback.html");
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        Files.copy(pages.apply(row.getValue()), zip);
      }
    } catch (IOException e) {
      throw WorkFailedException.failedTo("pack the pages for Moodle", e);
    }
    return bytes.toByteArray();
  }
}
