package dev.rodeo.runner.promises;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A checked-in file of lines that must stay true. Each line is one fact, so that an addition only
 * adds lines, and whatever would break a user takes one away.
 */
record Promises(Path file, boolean recordsAdditions) {
  private static final String RECORD =
      "mvn -q -Dquick test -Dtest=PromisesTest -Dsurefire.failIfNoSpecifiedTests=false -Drodeo.record";

  static Promises named(String name) {
    return new Promises(
        Path.of("src/test/resources/promises", name).toAbsolutePath(),
        Boolean.getBoolean("rodeo.record"));
  }

  /** Fails unless the facts are those in the file. Recording adds lines, and never drops one. */
  void check(Collection<String> facts) throws IOException {
    SortedSet<String> current = new TreeSet<>(facts);
    SortedSet<String> promised = new TreeSet<>();
    if (Files.exists(file)) {
      promised.addAll(Files.readAllLines(file));
    }
    Set<String> broken = Sets.difference(promised, current);
    Set<String> added = Sets.difference(current, promised);
    if (!broken.isEmpty()) {
      throw new AssertionError(
          "This change breaks what "
              + file
              + " promises. Keep these as they were; see docs/compatibility.md:\n"
              + lines("- ", broken)
              + lines("+ ", added));
    }
    if (added.isEmpty()) {
      return;
    }
    if (!recordsAdditions) {
      throw new AssertionError(
          file
              + " does not have:\n"
              + lines("+ ", added)
              + "To promise these for ever, run this in the project's folder and commit the file:\n"
              + RECORD);
    }
    Files.writeString(file, lines("", current));
  }

  private static String lines(String mark, Set<String> facts) {
    StringBuilder text = new StringBuilder();
    facts.forEach(fact -> text.append(mark).append(fact).append('\n'));
    return text.toString();
  }
}
