package dev.rodeo.runner.packaged.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.PluginJar;
import dev.rodeo.runner.packaged.WarmFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ReplayIT {
  @WarmFolder static Path folder;

  @BeforeAll
  static void play() {
    String player =
        """
        public Player newPlayer() {
          return new Player() {
            public Code chooseSecret(MatchSetup match) { return Code.parse("3219"); }
            public Code guess(MatchView match) { %s }
          };
        }
        """;
    new PluginJar()
        .bot(
            "Lucky",
            "a:b",
            player.formatted(
                "return Code.parse(List.of(\"2310\", \"4567\", \"3219\").get(match.myTurns().size()));"))
        .bot("Stuck", "stuck", player.formatted("return Code.parse(\"0123\");"))
        .bot("Thrower", "thrower", player.formatted("throw new IllegalStateException(\"oops\");"))
        .write(folder.resolve("bots.jar"));
    new Cli(folder)
        .run("run bots.jar --matches 20 --record 4 --isolation none --seed 1 --out out")
        .expect(0);
  }

  private static Cli.Result replay(String line, int status) {
    return new Cli(folder).run("replay out " + line).expect(status);
  }

  @Test
  void showsAMatchWithWhatWasStillPossible() {
    // One bull and two cows leave 216 of the 5,040 secrets.
    assertThat(replay("stuck:a:b:2", 0).out())
        .contains("Match a:b:stuck:2", "hides 3219", "* Earlier answers", "a:b wins, in 3 guesses.")
        .containsPattern("a:b +2310 +1 +2 +216\n")
        .containsPattern("a:b +4567 \\* +0 +0 +72\n")
        .containsPattern("a:b +3219 +4 +0 +1 +hit\n");
    assertThat(replay("stuck:thrower:1", 0).out())
        .contains("thrower forfeits (exception): threw java.lang.IllegalStateException: oops");
  }

  @Test
  void listsByBotLossOrForfeit() {
    assertThat(replay("--bot stuck --losses", 0).out())
        .hasLineCount(5)
        .contains("a:b:stuck:4")
        .doesNotContain("thrower");
    assertThat(replay("--forfeits --limit 2", 0).out())
        .contains("a:b:thrower:1", "oops", "And 6 more");
    assertThat(replay("--forfeits --bot stuck", 0).out()).isEqualTo("No recorded match fits.\n");
  }

  @Test
  void saysWhyAMatchCannotBeShown() {
    assertThat(replay("a:b:stuck:19", 2).err()).contains("first 4 matches", "--record all");
    assertThat(replay("stuk:thrower:1", 2).err()).contains("Did you mean stuck?");
  }
}
