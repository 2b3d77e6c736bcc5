package dev.rodeo.runner.packaged;

import static org.assertj.core.api.Assertions.assertThat;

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
}
