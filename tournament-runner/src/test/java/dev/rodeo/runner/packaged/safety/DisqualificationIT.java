package dev.rodeo.runner.packaged.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.ResultsFolders;
import dev.rodeo.runner.packaged.ShellBot;
import dev.rodeo.runner.packaged.WarmFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisqualificationIT {
  @WarmFolder Path folder;

  @Test
  void aFrequentFailerLeavesNoMarkAndARareOneStaysIn() throws IOException {
    Cli.needs("sh");
    ShellBot.write(
        folder.resolve("rare"), "case $seed in *[0-2]0) exit 1 ;; esac; " + ShellBot.PLAY);
    ShellBot.write(
        folder.resolve("frequent"), "case $seed in *[0-2]) exit 1 ;; esac; " + ShellBot.PLAY);
    String run = "run first-consistent random-consistent rare --matches 400 --seed out ";
    Cli.Running without = new Cli(folder).start(run + "--threads 1 --out without");
    Cli.Result with = new Cli(folder).run(run + "frequent --threads 3 --out with");
    without.finish().expect(0);

    assertThat(with.expect(0).out())
        .contains("frequent is disqualified: had to be restarted 10 times");
    Path rankings = folder.resolve("with/rankings.csv");
    assertThat(Cli.row(rankings, "frequent")).containsEntry("status", "disqualified");
    assertThat(Cli.row(rankings, "rare")).containsEntry("status", "ok");
    assertThat(Integer.parseInt(Cli.row(rankings, "rare").get("forfeits"))).isGreaterThan(10);
    assertThat(Cli.read(rankings).lines().filter(line -> !line.contains("frequent")))
        .containsExactlyElementsOf(
            Cli.read(folder.resolve("without/rankings.csv")).lines().toList());
    assertThat(folder.resolve("with/pairings.csv"))
        .hasSameBinaryContentAs(folder.resolve("without/pairings.csv"));
    assertThat(folder.resolve("with/matches.csv"))
        .hasSameBinaryContentAs(folder.resolve("without/matches.csv"));
  }

  /** The careful bot dies if its opponent repeats a guess, as only the broken one does. */
  @ParameterizedTest
  @CsvSource({"a, b", "z, b"})
  void aBrokenBotTakesNoSoundOneWithItUnderAnyLabels(String careful, String broken)
      throws IOException {
    playCarefulAndBroken(careful, broken);

    Path rankings = folder.resolve("out/rankings.csv");
    assertThat(Cli.row(rankings, broken)).containsEntry("status", "disqualified");
    assertThat(Cli.row(rankings, careful))
        .containsEntry("status", "ok")
        .containsEntry("forfeits", "0");
  }

  /** Release 1.0.0 wrote this folder, and put both out: they met first, and failed together. */
  @Test
  void aFolderOfTheFirstFormatIsJudgedByTodaysRule() throws IOException {
    Cli.needs("sh");
    Path old =
        ResultsFolders.copy(
            Path.of("src/test/resources/disqualified-version-1"), folder.resolve("old"));
    long stored = ResultsFolders.storedPairs(old);

    // Today each must first meet a bot that is in.
    assertThat(new Cli(folder).run("report old").expect(0).out()).contains("PARTIAL");
    new Cli(folder).run("resume old").expect(0);

    assertThat(ResultsFolders.storedPairs(old)).isGreaterThan(stored);
    assertThat(Cli.column(old.resolve("rankings.csv"), "status")).hasSize(4).startsWith("ok", "ok");
  }

  @Test
  void aShortStartTowardsAGoalDoesNotLowerTheLimit() throws IOException {
    Cli.needs("sh");
    ShellBot.write(
        folder.resolve("rare"), "case $seed in *[0-2]0) exit 1 ;; esac; " + ShellBot.PLAY);
    ShellBot.write(folder.resolve("twin"), ShellBot.PLAY);

    new Cli(folder)
        .run(
            "run rare twin --until-clear 1 --margin 5 --matches 2 --max-turns 1 --seed 1 --out out")
        .expect(0);

    Map<String, String> rare = Cli.row(folder.resolve("out/rankings.csv"), "rare");
    assertThat(rare).containsEntry("status", "ok");
    assertThat(Integer.parseInt(rare.get("forfeits"))).isGreaterThan(2);
  }

  private void playCarefulAndBroken(String careful, String broken) throws IOException {
    Cli.needs("sh");
    String script =
        """
        while read -r verb id code rest; do
          case $verb in
            rules) echo ready ;;
            start) heard= made=0 ;;
            choose) echo play $id 345 ;;
            opponent) %s ;;
            guess) made=$((made + 1)); %s ;;
            end) echo done $id ;;
          esac
        done
        """;
    write(
        "careful",
        script.formatted(
            "[ $code = \"$heard\" ] && exit 1; heard=$code", "echo play $id 01$((2 + made % 4))"));
    write("broken", script.formatted(":", "[ $made -gt 2 ] && exit 1; echo play $id 012"));
    new Cli(folder)
        .run(
            "run %s=careful %s=broken knuth first-consistent --rules 3x6 --matches 40 --seed 1 --out out"
                .formatted(careful, broken))
        .expect(0);
  }

  private void write(String bot, String script) throws IOException {
    Path home = Files.createDirectory(folder.resolve(bot));
    Files.writeString(home.resolve("bot.properties"), "command = sh bot.sh\n");
    Files.writeString(home.resolve("bot.sh"), script);
  }
}
