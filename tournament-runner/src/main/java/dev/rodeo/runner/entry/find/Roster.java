package dev.rodeo.runner.entry.find;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.SetMultimap;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.RosterFile;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.spreadsheet.Layout;
import dev.rodeo.runner.support.spreadsheet.Row;
import dev.rodeo.runner.support.spreadsheet.Sheet;
import dev.rodeo.runner.support.text.SafeText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Who should have handed in.
 *
 * @param isExport whether a platform wrote it, so that its gradebook imports by its identifiers
 * @param shared what stands in place of an identifier for several people, and so identifies nobody
 */
public record Roster(
    String file,
    ImmutableList<Student> students,
    boolean isExport,
    ImmutableSortedSet<String> shared) {
  private static final ImmutableList<String> WHOLE_NAMES =
      ImmutableList.of("full_name", "name", "student", "student_name");
  private static final ImmutableList<String> GIVEN_NAMES =
      ImmutableList.of("first_name", "given_name", "forename", "first");
  private static final ImmutableList<String> FAMILY_NAMES =
      ImmutableList.of("last_name", "surname", "family_name", "last");
  private static final ImmutableList<String> IDENTIFIERS =
      ImmutableList.of("identifier", "roster_identifier");

  private static final ImmutableMap<String, Key.Kind> KEYS =
      ImmutableMap.<String, Key.Kind>builder()
          .put("github_username", Key.Kind.USER)
          .put("username", Key.Kind.USER)
          .put("sis_login_id", Key.Kind.USER)
          .put("email_address", Key.Kind.EMAIL)
          .put("email", Key.Kind.EMAIL)
          .put("sid", Key.Kind.NUMBER)
          .put("student_id", Key.Kind.NUMBER)
          .put("id_number", Key.Kind.NUMBER)
          .put("sis_user_id", Key.Kind.NUMBER)
          .put("id", Key.Kind.NUMBER)
          .buildOrThrow();

  /** The columns by which marks may be imported, the best first, with the platforms' headings. */
  private static final ImmutableMap<String, String> HEADINGS =
      ImmutableMap.<String, String>builder()
          .put("github_username", "github_username")
          .put("identifier", "Identifier")
          .put("username", "Username")
          .put("sid", "SID")
          .put("email_address", "Email address")
          .put("id", "ID")
          .put("student_id", "Student ID")
          .put("id_number", "ID number")
          .put("email", "Email")
          .buildOrThrow();

  private static final Pattern PARTICIPANT = Pattern.compile("\\p{L}[\\p{L} /:*]* (\\d+)");

  /** Canvas's gradebook has the first two among the students, and a spreadsheet may add a total. */
  private static final Pattern NOBODY =
      Pattern.compile("(?i)points possible|student, test|(grand )?totals?:?|[^\\p{L}\\p{N}]*");

  private static final int MAX_ROWS = 10_000;
  private static final int MAX_MEBIBYTES = 8;

  /**
   * Reads a platform's list of participants, or any table with a column of names.
   *
   * @throws InputException if it cannot be read, or lists nobody or too many
   */
  public static Roster read(RosterFile source) {
    String file = source.name();
    Sheet sheet = Sheet.parse(file, source.text(), layout());
    Set<String> columns = sheet.columns();
    // A teacher's own list may have these two headings too.
    boolean isCanvas =
        columns.containsAll(Set.of("student", "id"))
            && (Stream.of("sis_login_id", "sis_user_id").anyMatch(columns::contains)
                || sheet.rows().stream()
                    .anyMatch(row -> cell(row, "student").equalsIgnoreCase("points possible")));
    Optional<String> imported =
        isCanvas
            ? Optional.of("id")
            : HEADINGS.keySet().stream().filter(columns::contains).findFirst();
    List<Student> listed = new ArrayList<>();
    for (Row row : sheet.rows()) {
      Student student =
          new Student(
              name(row),
              keys(row, isCanvas),
              imported.map(
                  column ->
                      new Student.Identifier(
                          requireNonNull(HEADINGS.get(column)),
                          cell(row, column).replaceFirst("^(\\d+)[.,]0+$", "$1"))));
      if (!NOBODY.matcher(student.name()).matches()
          && !(isCanvas && columns.contains("sis_login_id") && student.firmKeys().isEmpty())
          && !cell(row, "role").matches("(?i)instructor|teacher|ta|reader|observer|designer")) {
        listed.add(student);
      }
    }
    ImmutableSortedSet<String> shared = shared(listed);
    List<Student> students = new ArrayList<>();
    Set<List<Key>> seen = new HashSet<>();
    for (Student row : listed) {
      Student student = row.withoutValues(shared);
      // One who is in several sections may be listed for each.
      if (student.firmKeys().isEmpty() || seen.add(student.firmKeys())) {
        students.add(student);
      }
    }
    if (students.isEmpty()) {
      throw new InputException(file + " lists no students. Add a row for each, below the header.");
    }
    if (students.size() > Field.MAX_BOTS) {
      throw new InputException(
          file
              + " lists "
              + students.size()
              + " students, but a tournament may have "
              + Field.MAX_BOTS
              + ". Split the class.");
    }
    return new Roster(
        file,
        ImmutableList.copyOf(students),
        isCanvas || Stream.of("identifier", "email_address").anyMatch(columns::contains),
        shared);
  }

  /** Returns the text of a roster. */
  public static RosterFile load(Path file) {
    return new RosterFile(file.toString(), Sheet.text(file, MAX_MEBIBYTES));
  }

  /** Such as "n/a", or long numbers that a spreadsheet has rounded to the same. */
  private static ImmutableSortedSet<String> shared(List<Student> listed) {
    SetMultimap<Key, String> names = HashMultimap.create();
    listed.forEach(each -> each.firmKeys().forEach(key -> names.put(key, each.foldedName())));
    return ImmutableSortedSet.copyOf(
        names.keySet().stream().filter(key -> names.get(key).size() > 1).map(Key::value).toList());
  }

  private static Layout layout() {
    ImmutableList<String> naming =
        ImmutableList.copyOf(
            Iterables.concat(WHOLE_NAMES, FAMILY_NAMES, IDENTIFIERS, List.of("username", "email")));
    return new Layout(
        "",
        naming,
        GIVEN_NAMES,
        Stream.concat(KEYS.keySet().stream(), Stream.of("role"))
            .filter(column -> !naming.contains(column))
            .collect(toImmutableList()),
        MAX_ROWS,
        MAX_MEBIBYTES);
  }

  private static String name(Row row) {
    String identifier = first(row, IDENTIFIERS);
    // GitHub Classroom has the teacher's name for a student there, and their profile's under
    // "name".
    if (row.cells().containsKey("github_username") && identifier.contains(" ")) {
      return identifier;
    }
    String family = first(row, FAMILY_NAMES);
    String whole = first(row, WHOLE_NAMES);
    String given = first(row, GIVEN_NAMES);
    // Beside a surname, "name" is the given name.
    String parts = (given.isEmpty() && !whole.contains(family) ? whole : given) + " " + family;
    return Stream.of(
            family.isEmpty() || (given.isEmpty() && whole.contains(family)) ? whole : parts,
            parts,
            identifier,
            first(row, KEYS.keySet()))
        .filter(name -> !name.isBlank())
        .findFirst()
        .orElse("");
  }

  private static List<Key> keys(Row row, boolean isCanvas) {
    List<Key> keys = new ArrayList<>();
    KEYS.forEach(
        (column, kind) ->
            keys.add(
                Key.of(
                    isCanvas && column.equals("id") ? Key.Kind.CANVAS : kind, cell(row, column))));
    String identifier = first(row, IDENTIFIERS);
    Matcher participant = PARTICIPANT.matcher(identifier);
    keys.add(
        participant.matches() && !row.cells().containsKey("github_username")
            ? Key.of(Key.Kind.MOODLE, participant.group(1))
            : Key.of(Key.Kind.FOLDER, identifier));
    // A folder may be named by any of them, or by the start of an email address.
    for (Key key : List.copyOf(keys)) {
      keys.add(Key.of(Key.Kind.FOLDER, key.value()));
      keys.add(Key.of(Key.Kind.FOLDER, key.value().replaceFirst("@.*", "")));
    }
    return keys;
  }

  private static String first(Row row, Collection<String> columns) {
    return columns.stream()
        .map(column -> cell(row, column))
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElse("");
  }

  private static String cell(Row row, String column) {
    return SafeText.fromCell(row.text(column));
  }
}
