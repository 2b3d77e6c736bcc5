package dev.rodeo.runner.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.rodeo.api.Isolation;
import dev.rodeo.api.Rodeo;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.Candidates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Says what stands at each place of the lines that real programs are sent, and may answer with. */
final class ProtocolFacts {
  /** Sends every line that a sound bot may, and keeps what it is sent. */
  private static final String PROGRAM =
      """
      while read -r verb id rest; do
        echo "$verb $id $rest" >> "$1"
        case $verb in
          parameter) echo "accept $id" ;;
          rules) printf 'name n\\nversion v\\ndescription d\\ntrace t\\n%b\\nready\\n' "$2" ;;
          choose | guess) echo "play $id $3" ;;
          end) echo "done $id" ;;
        esac
      done
      """;

  private static final Bot OPPONENT =
      new Bot() {
        @Override
        public String name() {
          return "other";
        }

        @Override
        public Player newPlayer() {
          return match -> Candidates.consistentWith(match).random(match.random());
        }
      };

  private ProtocolFacts() {}

  static List<String> of(Path scratch) throws IOException {
    List<String> facts = new ArrayList<>(sent(scratch, "interleave", "1x3", "1"));
    facts.addAll(sent(scratch, "clock", "1x3", "1"));
    facts.addAll(sent(scratch, "blind", "1x3", "1"));
    facts.addAll(sent(scratch, "alphabet", "2x3+free-guesses+alphabet=XYZ", "XY"));
    return facts;
  }

  /** The place is part of each fact, so that only a word at the end is an addition. */
  private static List<String> sent(Path scratch, String greeting, String rules, String code)
      throws IOException {
    Path heard = scratch.resolve(greeting);
    Path folder = Files.createDirectory(scratch.resolve(greeting + "-bot"));
    Files.writeString(folder.resolve("bot.sh"), PROGRAM);
    Files.writeString(
        folder.resolve("bot.properties"),
        "command=sh bot.sh '" + heard + "' " + greeting + " " + code);
    try (Rodeo rodeo = Rodeo.open()) {
      assertThat(
              rodeo
                  .tournament()
                  .enter("program=" + folder + "@key=value")
                  .enter("other", () -> OPPONENT)
                  .rules(Rules.parse(rules))
                  .matches(60)
                  .maxTurns(3)
                  .seed("1")
                  .isolation(Isolation.PROCESS)
                  .moveTime(Duration.ofMinutes(1))
                  .threads(1)
                  .play()
                  .bot("program")
                  .forfeits())
          .isZero();
    }
    List<String> facts = new ArrayList<>();
    for (String line : Files.readAllLines(heard)) {
      List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(line);
      String start =
          "under " + rules + ", a program that says " + greeting + " is sent " + words.get(0);
      facts.add(start);
      for (int place = 1; place < words.size(); place++) {
        facts.add(start + ", whose word " + place + " is " + shape(words.get(0), words.get(place)));
      }
    }
    return facts;
  }

  private static String shape(String verb, String word) {
    if (verb.equals("rules") || verb.equals("alphabet")) {
      return word;
    }
    return word.replaceAll("^\\d+$", "digits")
        .replaceAll("^[XYZ]+$", "a code")
        .replaceAll("^(win|draw|loss)$", "an outcome");
  }
}
