package dev.rodeo.runner.packaged.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.PluginJar;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayIT {
  @TempDir Path folder;

  private String play(String options, String typed) throws IOException {
    Cli.Running running = new Cli(folder).start("play " + options);
    try (OutputStream input = running.process().getOutputStream()) {
      input.write(typed.getBytes(UTF_8));
    }
    return running.finish().expect(0).out();
  }

  @Test
  void typosAndHintsCostNoTurn() throws IOException {
    new PluginJar()
        .bot(
            "Known",
            "known",
            """
            public Player newPlayer() {
              return new Player() {
                public Code chooseSecret(MatchSetup match) { return Code.parse("3219"); }
                public Code guess(MatchView match) { return Code.parse("4567"); }
              };
            }
            """)
        .write(folder.resolve("known.jar"));
    assertThat(play("known.jar --isolation none", "0123\n1123\n12!\n\nhint\n2 3 1 0\n3219\n"))
        .contains(
            "Your secret is 0123.",
            "1123 repeats a symbol",
            "That is not a code",
            "5,040 secrets are still possible")
        .contains("you: 2310 has 1 bull and 2 cows", "known: 4567 has 0 bulls and 0 cows")
        .endsWith("You win, in 2 guesses. Its secret was 3219.\n");
  }

  @Test
  void quitAndTheEndOfInputLeaveCleanlyAndTheLotGoesBothWays() throws IOException {
    List<String> outputs =
        List.of(
            play("--seed 1 --secrets dealt", "quit\n"),
            play("--seed 2", ""),
            play("--seed 3", "\n"));
    assertThat(outputs).allMatch(out -> out.contains("You left the match."));
    assertThat(String.join("", outputs)).contains("you start", "backtracker starts");
  }
}
