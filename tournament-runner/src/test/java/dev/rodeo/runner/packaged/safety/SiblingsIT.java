package dev.rodeo.runner.packaged.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.PluginJar;
import dev.rodeo.runner.packaged.WarmFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Bots that one author handed in together cannot throw matches to each other. */
class SiblingsIT {
  private static final String RUN = "run --rules 3x6 --seed 1 --isolation none ";

  @WarmFolder static Path folder;

  @BeforeAll
  static void writeAnOwnerWithTwoHelpers() {
    String owner = "if (match.myTurns().isEmpty()) return Code.parse(\"543\");";
    String helper =
        "if (match.opponentTurns().stream().limit(1).anyMatch(turn -> turn.guess().equals(Code.parse(\"543\")))) return null;";
    new PluginJar()
        .bot("Owner", "owner", PluginJar.player(owner + PluginJar.HONEST))
        .bot("HelperA", "helper-a", PluginJar.player(helper + PluginJar.HONEST))
        .bot("HelperB", "helper-b", PluginJar.player(helper + PluginJar.HONEST))
        .write(folder.resolve("class/team.jar"));
    PluginJar.guessing("honest", PluginJar.HONEST).write(folder.resolve("class/honest.jar"));
  }

  @Test
  void theyDoNotMeetAndDoNotLiftTheirOwner() {
    new Cli(folder).run(RUN + "class --out found").expect(0);

    assertThat(Cli.rows(folder.resolve("found/pairings.csv")))
        .hasSize(6)
        .allMatch(row -> List.of(row.get("bot"), row.get("opponent")).contains("honest"));
    Path ranking = folder.resolve("found/rankings.csv");
    assertThat(Double.parseDouble(Cli.row(ranking, "owner").get("elo")))
        .isCloseTo(Double.parseDouble(Cli.row(ranking, "honest").get("elo")), within(10.0));
  }

  @Test
  void theBotsOfANamedFileMeet() {
    new Cli(folder).run(RUN + "class/team.jar class/honest.jar --matches 2 --out named").expect(0);

    assertThat(Cli.rows(folder.resolve("named/pairings.csv"))).hasSize(12);
  }

  @Test
  void theyMeetIfThereIsNobodyElse() throws IOException {
    Files.copy(
        folder.resolve("class/team.jar"),
        Files.createDirectories(folder.resolve("alone")).resolve("team.jar"));

    new Cli(folder).run(RUN + "alone --matches 2 --out together").expect(0);

    assertThat(Cli.rows(folder.resolve("together/pairings.csv"))).hasSize(6);
  }

  @Test
  void aPlatformsDownloadIsLabelledByStudentUnlessTheUserSaysOtherwise() {
    for (String student : List.of("Ann Lee_11", "Bob Stone_12")) {
      PluginJar.guessing("bot" + student.charAt(0), PluginJar.HONEST)
          .write(folder.resolve("week/" + student + "_assignsubmission_file/bot.jar"));
    }
    new Cli(folder).run(RUN + "week --matches 2 --out students").expect(0);
    new Cli(folder).run(RUN + "week --matches 2 --out names --label-by name").expect(0);

    assertThat(Cli.column(folder.resolve("students/entries.csv"), "bot"))
        .containsExactly("Ann Lee", "Bob Stone");
    assertThat(Cli.column(folder.resolve("names/entries.csv"), "bot"))
        .containsExactly("botA", "botB");
  }
}
