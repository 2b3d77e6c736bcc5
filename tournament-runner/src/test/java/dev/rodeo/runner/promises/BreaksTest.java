package dev.rodeo.runner.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The check of promises tells a break from an addition. */
public class BreaksTest {
  public interface Released {
    String name();

    default void reset() {}
  }

  public interface NewDefault {
    String name();

    default void reset() {}

    default void warm() {}
  }

  public interface NewAbstract {
    String name();

    default void reset() {}

    void warm();
  }

  public interface InheritedAbstract extends Runnable {
    String name();

    default void reset() {}
  }

  public interface LostDefault {
    String name();

    void reset();
  }

  public interface LostMethod {
    String name();
  }

  public interface OtherResult {
    CharSequence name();

    default void reset() {}
  }

  public interface NullableResult {
    @Nullable String name();

    default void reset() {}
  }

  public interface NewException {
    String name() throws IOException;

    default void reset() {}
  }

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      classes = {
        NewAbstract.class,
        InheritedAbstract.class,
        LostDefault.class,
        LostMethod.class,
        OtherResult.class,
        NullableResult.class,
        NewException.class
      })
  void aChangedInterfaceIsABreak(Class<?> changed) throws IOException {
    assertBreak(facts(Released.class), facts(changed));
  }

  @Test
  void aDefaultMethodIsAnAddition() throws IOException {
    assertAddition(facts(Released.class), facts(NewDefault.class), "has void warm()");
  }

  @Test
  void anOptionIsAnAddition() throws IOException {
    assertAddition(facts(option("--seed")), facts(option("--seed"), option("--out")), "--out");
  }

  @Test
  void aRenamedOptionIsABreak() throws IOException {
    assertBreak(facts(option("--seed")), facts(option("--key")));
  }

  @Test
  void aRequiredOptionIsABreak() throws IOException {
    assertBreak(facts(option("--seed")), facts(option("--seed"), option("--out").required(true)));
  }

  @Test
  void aColumnIsAnAdditionOnlyAtTheEnd() throws IOException {
    List<String> before = ColumnFacts.of("eval", "bot,total\n");
    assertAddition(before, ColumnFacts.of("eval", "bot,total,worst\n"), "03 is worst");
    assertBreak(before, ColumnFacts.of("eval", "bot,worst,total\n"));
    assertBreak(before, ColumnFacts.of("eval", "bot,sum\n"));
  }

  private void assertBreak(List<String> before, List<String> after) throws IOException {
    Path file = Files.write(folder.resolve("promises.txt"), before);
    for (boolean records : List.of(false, true)) {
      assertThatThrownBy(() -> new Promises(file, records).check(after))
          .hasMessageStartingWith("This change breaks");
    }
    assertThat(Files.readAllLines(file)).isEqualTo(before);
  }

  private void assertAddition(List<String> before, List<String> after, String addition)
      throws IOException {
    Path file = Files.write(folder.resolve("promises.txt"), before);
    assertThatThrownBy(() -> new Promises(file, false).check(after))
        .hasMessageContainingAll(addition, "-Drodeo.record");
    new Promises(file, true).check(after);
    new Promises(file, false).check(after);
    assertThat(Files.readAllLines(file)).containsAll(before).hasSameElementsAs(after);
  }

  private static List<String> facts(Class<?> type) {
    return JavaFacts.of(type).stream().map(fact -> fact.replace(type.getName(), "Bot")).toList();
  }

  private static List<String> facts(OptionSpec.Builder... options) {
    CommandSpec command = CommandSpec.create();
    Stream.of(options).forEach(option -> command.addOption(option.build()));
    return CommandFacts.of("run", command);
  }

  private static OptionSpec.Builder option(String name) {
    return OptionSpec.builder(name).type(String.class);
  }
}
