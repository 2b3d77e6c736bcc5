package dev.rodeo.runner.packaged.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.runner.packaged.Cli;
import dev.rodeo.runner.packaged.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellIT {
  @TempDir Path folder;

  @Test
  void tellsItsVersion() {
    assertThat(new Cli(folder).run("--version").expect(0).out())
        .matches("rodeo \\d+\\.\\d+\\.\\d+\\R");
  }

  @Test
  void completesCommandsAndOptionsInBash() throws IOException {
    Cli.needs("bash");
    Files.writeString(
        folder.resolve("type.bash"),
        """
        eval "$("$@")"
        function=$(complete -p rodeo | sed 's/.*-F \\([^ ]*\\).*/\\1/')
        for line in 'rodeo res' 'rodeo run --matc' 'rodeo run --isolation s'; do
          COMP_LINE=$line COMP_WORDS=($line)
          COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
          "$function"
          echo "${COMPREPLY[*]}"
        done
        """);
    assertThat(
            new Cli(folder).behind("bash", "type.bash").run("completion").expect(0).out().lines())
        .containsExactly("resume", "--matches", "sandbox");
  }

  @Test
  void completesInARealZshAndDefinesNoAlias() throws IOException {
    Cli.needs("zsh");
    Files.writeString(folder.resolve("unique.jar"), "");
    // Each line is typed at a terminal, with a tab at its end, and then shown by a function.
    Files.writeString(
        folder.resolve("type.zsh"),
        """
        "$@" > completion
        zmodload zsh/zpty
        zpty shell 'HOME=$PWD zsh -f -i'
        zpty -w shell 'before=$(alias); eval "$(cat completion)"; rodeo() { echo "$@" >> typed }'
        for line in 'rodeo res' 'rodeo run --matc' 'rodeo run --isolation s' 'rodeo run uniq'; do
          zpty -w shell "$line"$'\\t'
        done
        zpty -w shell '[ "$(alias)" = "$before" ] || echo alias >> typed; exit'
        zpty -r shell > /dev/null
        cat typed
        """);

    assertThat(
            new Cli(folder)
                .behind("zsh", "-f", "type.zsh")
                .run("completion")
                .expect(0)
                .out()
                .lines())
        .containsExactly("resume", "run --matches", "run --isolation sandbox", "run unique.jar");
  }

  @Test
  void runsUnderALimitOnAddresses() {
    PluginJar.guessing("mine", PluginJar.HONEST).write(folder.resolve("mine.jar"));

    new Cli(folder)
        .with("RODEO_JAVA_OPTIONS", "")
        .behind("sh", "-c", "ulimit -v 2097152 && exec \"$@\"", "sh")
        .run("run mine.jar knuth --matches 20 --out out")
        .expect(0);

    assertThat(Cli.row(folder.resolve("out/rankings.csv"), "mine")).containsEntry("forfeits", "0");
  }
}
