package dev.rodeo.runner.packaged.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.PluginJar;
import dev.rodeo.runner.packaged.ShellBot;
import dev.rodeo.runner.packaged.WarmFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FingerprintIT {
  private static final String SOURCE =
      """
      import dev.rodeo.spi.*;
      import dev.rodeo.toolkit.*;
      public class Mine implements Bot {
        public String name() { return "mine"; }
        public Player newPlayer() { return match -> Candidates.consistentWith(match).first(); }
      }
      """;

  @WarmFolder Path folder;

  @Test
  void isEmptyIfTheCodeLiesOutsideTheEntry() throws IOException {
    ShellBot.write(folder.resolve("inside"), ShellBot.PLAY);
    Files.createDirectory(folder.resolve("outside"));
    Files.writeString(
        folder.resolve("outside/bot.properties"),
        "command = sh " + folder.resolve("inside/bot.sh"));

    new Cli(folder)
        .run("run inside outside --isolation process --matches 2 --max-turns 2 --out out")
        .expect(0);

    assertThat(Cli.row(folder.resolve("out/rankings.csv"), "inside").get("fingerprint"))
        .isNotEmpty();
    assertThat(Cli.row(folder.resolve("out/rankings.csv"), "outside").get("fingerprint")).isEmpty();
  }

  @Test
  void isEqualForTheSameCodeAndParametersOnly() throws IOException {
    Files.writeString(folder.resolve("Mine.java"), SOURCE);
    Files.writeString(folder.resolve("Copy.java"), SOURCE.replace("\n", "\r\n"));
    Files.writeString(
        folder.resolve("Edit.java"), SOURCE.replace("first()", "random(match.random())"));
    for (String build : List.of("monday", "tuesday")) {
      PluginJar.guessing("jar", PluginJar.HONEST)
          .file("META-INF/maven/mine/pom.properties", "#" + build)
          .write(folder.resolve(build + ".jar"));
    }
    PluginJar.guessing("jar", PluginJar.HONEST)
        .file("book.txt", "012")
        .write(folder.resolve("data.jar"));

    new Cli(folder)
        .run(
            "run source=Mine.java copy=Copy.java edit=Edit.java jar=monday.jar rebuilt=tuesday.jar data=data.jar"
                + " knuth alias=knuth textbook=knuth@relabel=false entropy"
                + " --rules 2x4 --matches 2 --isolation none --out out")
        .expect(0);

    UnaryOperator<String> of =
        bot -> Cli.row(folder.resolve("out/rankings.csv"), bot).get("fingerprint");
    assertThat(Stream.of("copy", "rebuilt", "alias").map(of))
        .isEqualTo(Stream.of("source", "jar", "knuth").map(of).toList());
    assertThat(Stream.of("source", "edit", "jar", "data", "knuth", "textbook", "entropy").map(of))
        .doesNotHaveDuplicates()
        .allMatch(fingerprint -> fingerprint.matches("[a-z2-7]{16}"));
  }
}
