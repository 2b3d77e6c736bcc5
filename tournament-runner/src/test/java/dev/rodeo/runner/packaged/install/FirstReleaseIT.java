package dev.rodeo.runner.packaged.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.ResultsFolders;
import dev.rodeo.runner.packaged.WarmFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a user made with release 1.0.0 still works, and nothing that it stored is lost. */
class FirstReleaseIT {
  /** Never write these files again: docs/compatibility.md says how they were made. */
  private static final Path FIXTURES = Path.of("src/test/resources/release-1.0.0");

  private static final String GAME = " --rules 3x6 --seed 1.0.0 --threads 1 --out new";

  @WarmFolder Path folder;
  private Cli cli;

  @BeforeEach
  void copyFixtures() throws IOException {
    cli = new Cli(ResultsFolders.copy(FIXTURES, folder));
  }

  @Test
  void anInterruptedTournamentKeepsAllThatItStoredAndEnds() {
    Path results = folder.resolve("unfinished");
    assertThat(ResultsFolders.storedPairs(results)).isEqualTo(951);

    cli.run("resume unfinished --threads 1").expect(0);

    // best had played all its matches against knuth, and had won 498 of 902 against plain.
    List<Map<String, String>> pairings = inOldColumns(results.resolve("pairings.csv"));
    assertThat(pairings)
        .hasSize(12)
        .allSatisfy(row -> assertThat(row).containsEntry("matches", "1000"));
    assertThat(pairings.get(0)).isEqualTo(expected("pairings.csv").get(0));
    assertThat(pairings.get(1)).containsEntry("bot", "best").containsEntry("opponent", "plain");
    assertThat(Integer.parseInt(pairings.get(1).get("wins"))).isBetween(498, 498 + 98);
    assertThat(inOldColumns(results.resolve("matches.csv")))
        .hasSize(12)
        .containsAll(expected("matches.csv").subList(0, 4));
    assertThat(inOldColumns(results.resolve("entries.csv"))).isEqualTo(expected("entries.csv"));
    assertThat(results.resolve("rankings.partial.csv")).doesNotExist();
  }

  /** Without knuth, as a later release may bundle a better one. */
  @Test
  void aJarAndATreeEnterANewTournament() {
    String entries = "bots.jar#plain bots.jar#veteran@opening=2 best.tree";
    cli.run("run " + entries + " --matches 1000 --isolation none" + GAME).expect(0);

    assertThat(Cli.column(folder.resolve("new/rankings.csv"), "forfeits"))
        .containsExactly("0", "0", "0");
    assertThat(Cli.row(folder.resolve("new/rankings.csv"), "best")).containsEntry("rank", "1");
    // The veteran chooses its secret, from the same random stream as it did then.
    assertThat(Cli.rows(folder.resolve("new/matches.csv")))
        .anySatisfy(
            match ->
                assertThat(match)
                    .containsEntry("match", "best:veteran@opening=2:1")
                    .containsEntry("second_secret", "103"));
  }

  @Test
  void aProgramIsSentTheLinesThatItKnows() {
    Cli.needs("python3");
    cli.run("run program.py@motto=hold best.tree --matches 100" + GAME).expect(0);

    assertThat(Cli.row(folder.resolve("new/rankings.csv"), "program@motto=hold"))
        .containsAllEntriesOf(Map.of("version", "1.0.0", "matches", "100", "forfeits", "0"));
  }

  @Test
  void aJarATreeAndAProgramPlayUnderAnAlphabet() {
    Cli.needs("python3");
    String entries = "run bots.jar#plain program.py@motto=hold best.tree --matches 100" + GAME;
    cli.run(entries).expect(0);
    List<String> wins = Cli.column(folder.resolve("new/rankings.csv"), "wins");

    cli.run(entries.replaceFirst("--rules \\S+", "$0+alphabet=αβγδεζ") + " --overwrite").expect(0);

    assertThat(Cli.column(folder.resolve("new/rankings.csv"), "forfeits"))
        .containsExactly("0", "0", "0");
    assertThat(Cli.column(folder.resolve("new/rankings.csv"), "wins")).isEqualTo(wins);
    assertThat(Cli.column(folder.resolve("new/matches.csv"), "first_secret"))
        .allMatch(code -> code.matches("[α-ζ]+"));
  }

  /** A later release may add columns. */
  private static List<Map<String, String>> inOldColumns(Path file) {
    Map<String, String> old = expected(file.getFileName().toString()).get(0);
    return Cli.rows(file).stream().map(row -> Maps.filterKeys(row, old::containsKey)).toList();
  }

  private static List<Map<String, String>> expected(String name) {
    return Cli.rows(FIXTURES.resolve("expected").resolve(name));
  }
}
