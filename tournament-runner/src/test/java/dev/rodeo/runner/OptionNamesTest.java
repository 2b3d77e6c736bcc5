package dev.rodeo.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import dev.rodeo.runner.cli.Commands;
import dev.rodeo.runner.support.text.Term;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Model.CommandSpec;

/** Only {@code cli} writes an option's name, so that a user of the library never reads one. */
class OptionNamesTest {
  private static final Pattern OPTION = Pattern.compile("(?<![\\w-])--[a-z][a-z0-9-]*");
  private static final Pattern COMMENT = Pattern.compile("\\s*(//|/?\\*).*");

  @Test
  void noCodeBelowTheCommandLineHoldsOne() throws IOException {
    Set<String> options = options();
    List<String> inCli = new ArrayList<>();
    List<String> below = new ArrayList<>();
    for (Path file : sources()) {
      List<String> found = file.toString().matches(".*\\Wrunner\\Wcli\\W.*") ? inCli : below;
      Files.readAllLines(file).stream()
          .filter(line -> !COMMENT.matcher(line).matches())
          .flatMap(line -> OPTION.matcher(line).results())
          .map(MatchResult::group)
          .filter(options::contains)
          .forEach(option -> found.add(file.getFileName() + " " + option));
    }
    assertThat(inCli).contains("LeagueCommand.java --watch");
    assertThat(below).isEmpty();
  }

  @Test
  void eachTermSpellsAnOption() {
    assertThat(Stream.of(Term.values()).map(Term::option)).isSubsetOf(options());
  }

  private static List<Path> sources() {
    return Stream.of("src/main/java", "src/main/jte", "../engine/src/main/java")
        .flatMap(root -> Streams.stream(MoreFiles.fileTraverser().breadthFirst(Path.of(root))))
        .filter(Files::isRegularFile)
        .toList();
  }

  private static Set<String> options() {
    CommandSpec rodeo = Commands.all().getCommandSpec();
    Set<String> names = new TreeSet<>(rodeo.optionsMap().keySet());
    rodeo
        .subcommands()
        .values()
        .forEach(command -> names.addAll(command.getCommandSpec().optionsMap().keySet()));
    return names;
  }
}
