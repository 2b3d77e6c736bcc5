package dev.rodeo.runner.packaged.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.ShellBot;
import dev.rodeo.runner.packaged.WarmFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Programs that speak the line protocol, as docs/protocol.md describes it. */
class ProtocolIT {
  @WarmFolder Path folder;

  @Test
  void thePythonExamplePlaysWellAndNeedsNoFlush() throws IOException {
    Cli.needs("python3");
    Path example = Cli.PROJECT.resolve("examples/python/bot.py");
    Files.writeString(folder.resolve("bare.py"), Cli.read(example).replace(", flush=True", ""));
    new Cli(folder)
        .run(
            "run bare=bare.py --matches 20 --seed python --threads 1 --out out", example.toString())
        .expect(0);

    assertThat(Cli.column(folder.resolve("out/rankings.csv"), "bot"))
        .containsExactlyInAnyOrder("bare", "python-example");
    assertThat(Cli.column(folder.resolve("out/matches.csv"), "reason"))
        .hasSize(20)
        .containsOnly("solved");
    assertThat(Cli.column(folder.resolve("out/matches.csv"), "turns"))
        .allSatisfy(turns -> assertThat(Integer.parseInt(turns)).isLessThan(10));
  }

  @Test
  void aCommandHearsTheDocumentedLines() throws IOException {
    Cli.needs("sh");
    ShellBot.write(folder.resolve("rival"), ShellBot.PLAY);
    Files.writeString(
        folder.resolve("echo.sh"),
        """
        while read -r verb id rest; do
          echo $verb $id $rest >&2
          case $verb in
            rules) printf 'version 2 beta\\r\\n\\ninterleave\\nready and willing\\n' ;;
            choose) echo play $id 0145 spare words ;;
            guess) echo trace unseen; echo play $id 4567 ;;
            end) echo done $id ;;
          esac
        done
        """);
    new Cli(folder)
        .run("run rival --matches 2 --seed lines --threads 1 --out out", "echo=cmd:sh echo.sh")
        .expect(0);

    assertThat(Cli.row(folder.resolve("out/rankings.csv"), "echo"))
        .containsEntry("version", "2 beta")
        .containsEntry("wins", "2");
    assertThat(Cli.read(folder.resolve("out/logs/echo.log")))
        .contains("rodeo 2\nrules 4x10 4 10 no yes no\n")
        .containsPattern(
            "start (\\S+) first \\d+ 100\nchoose \\1\nsecret \\1 0145\nguess \\1\nanswer \\1 4567 4 0\nend \\1 win\n")
        .containsPattern(
            "start (\\S+) second \\d+ 100\nchoose \\1\nsecret \\1 0145\nopponent \\1 0123 2 0\nguess \\1\nanswer \\1 4567 4 0\nend \\1 win\n");
  }

  @Test
  void aParameterMustBeAccepted() throws IOException {
    Cli.needs("sh");
    String listen =
        "read -r greeting; read -r line; [ \"$line\" = 'parameter depth very deep' ] && echo accept depth";
    ShellBot.write(folder.resolve("tuned"), listen, ShellBot.PLAY);
    Cli cli = new Cli(folder);

    assertThat(cli.run("bots", "tuned@depth=very deep").expect(0).out())
        .contains("tuned@depth=very deep");
    assertThat(cli.run("bots tuned@width=3").expect(2).err())
        .contains("unknown parameter width", "accept KEY");
  }
}
