package dev.rodeo.runner.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisqualificationIT {
  @TempDir Path folder;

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
}
