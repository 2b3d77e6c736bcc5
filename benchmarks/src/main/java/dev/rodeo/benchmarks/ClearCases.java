package dev.rodeo.benchmarks;

import static dev.rodeo.benchmarks.Commands.tournament;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** What {@code --until-clear} saves. */
record ClearCases(Commands rodeo, Path work) {
  private static final int BOTS = 40;
  private static final int PLACES = 3;

  /** Its strength falls evenly with its step. */
  private static final String LADDER =
      """
      import dev.rodeo.spi.*;
      import dev.rodeo.toolkit.*;
      import java.util.Map;

      public class Ladder implements Bot {
        int step;
        public String name() { return "ladder"; }
        public void configure(Map<String, String> given) { step = Integer.parseInt(given.getOrDefault("step", "0")); }
        public Player newPlayer() {
          return match -> match.myTurns().size() == 1 && match.random().nextInt(40) < step
              ? match.myTurns().get(0).guess()
              : Candidates.consistentWith(match).first();
        }
      }
      """;

  void firstPlaces() throws IOException {
    Files.writeString(work.resolve("Ladder.java"), LADDER);
    String field =
        IntStream.range(0, BOTS)
            .mapToObj(Integer::toString)
            .collect(joining(",", "Ladder.java@step={", "} --rules 3x6 --isolation none"));
    rodeo.run(tournament(field + " --until-clear " + PLACES, 20));
    long uneven = matches();
    // In steps of a quarter, so the baseline may be that much too large.
    long each = 20;
    do {
      each += each / 8 * 2;
      rodeo.run(tournament(field, each));
    } while (!column("rank_low").subList(0, PLACES).equals(column("rank_high").subList(0, PLACES)));
    Rows.compare(
        "The first " + PLACES + " places of " + BOTS + " bots",
        (double) uneven,
        "An even round robin",
        (double) matches(),
        "matches");
  }

  void bundled() throws IOException {
    String line = "run --seed 1 --out out --overwrite";
    List<Commands.Cost> runs = rodeo.medians(line + " --until-clear all", line);
    Rows.compare(
        "`rodeo run --until-clear all`",
        runs.get(0).seconds(),
        "`rodeo run`",
        runs.get(1).seconds(),
        "s");
  }

  private long matches() throws IOException {
    return column("matches").stream().mapToLong(Long::parseLong).sum() / 2;
  }

  private List<String> column(String name) throws IOException {
    return Lists.transform(rodeo.rows("out/rankings.csv"), row -> row.get(name));
  }
}
