package dev.rodeo.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static dev.rodeo.benchmarks.Commands.tournament;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** This build beside an earlier release, whose launcher the property {@code release} names. */
record ReleaseCases(Commands rodeo, Path work) {
  private static final String BASELINE = "The release";
  private static final int CLASS = 20;
  private static final int DUEL_SEEDS = 5;
  private static final Pattern MATCHES = Pattern.compile(" in ([\\d,]+) matches\\.");

  /** It tries some possible secrets for the most parts, and all of them once few are left. */
  private static final String SOURCE =
      """
      import dev.rodeo.spi.*;
      import dev.rodeo.toolkit.*;
      import java.util.*;

      public class MyBot implements Bot {
        public String name() { return "%s"; }
        public Player newPlayer() {
          return match -> {
            Candidates left = Candidates.consistentWith(match);
            List<Code> tried = new ArrayList<>();
            for (int i = match.myTurns().isEmpty() ? 1 : %s; i > 0; i--) tried.add(left.random(match.random()));
            if (left.size() <= %s) tried.addAll(left.codes());
            return Collections.max(tried, Comparator.comparingInt(code -> left.partSizes(code).length));
          };
        }
      }
      """;

  void commands() throws IOException {
    time("`rodeo run`", "run --seed 1 --out out --overwrite");
    time("A million matches in-process", tournament("knuth entropy", 1_000_000));
    time("`rodeo --help`", "--help");
  }

  /** Each side has its own defaults, but for the number of matches. */
  void schoolClass() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(work.resolve("week.zip")))) {
      for (int student = 1; student <= CLASS; student++) {
        zip.putNextEntry(
            new ZipEntry(
                "Student " + student + "_" + student + "_assignsubmission_file/MyBot.java"));
        zip.write(SOURCE.formatted("bot" + student, student, 0).getBytes(UTF_8));
      }
    }
    time("A class of " + CLASS + " source bots", tournament("week.zip", 200));
  }

  void duels() throws IOException {
    Files.writeString(work.resolve("Old.java"), SOURCE.formatted("old", 10, 0));
    Files.writeString(work.resolve("MoreTries.java"), SOURCE.formatted("more-tries", 12, 0));
    Files.writeString(work.resolve("Endgame.java"), SOURCE.formatted("endgame", 10, 20));
    time("A duel of 2 matches", "duel MoreTries.java Old.java --max-matches 2");
    duel("A change in few positions", "duel Endgame.java Old.java --elo1 1");
    duel("A change at every move", "duel MoreTries.java Old.java");
  }

  /** A duel's length is a matter of chance, so several seeds are averaged. */
  private void duel(String name, String line) throws IOException {
    List<Commands.Cost> now = new ArrayList<>();
    List<Commands.Cost> then = new ArrayList<>();
    for (int seed = 1; seed <= DUEL_SEEDS; seed++) {
      now.add(rodeo.run(line + " --seed " + seed));
      then.add(release().run(line + " --seed " + seed));
    }
    Rows.compare(
        name,
        mean(now, ReleaseCases::matches),
        BASELINE,
        mean(then, ReleaseCases::matches),
        "matches");
    Rows.compare(
        name, mean(now, Commands.Cost::seconds), BASELINE, mean(then, Commands.Cost::seconds), "s");
  }

  static double matches(Commands.Cost duel) {
    Matcher played = MATCHES.matcher(duel.output());
    checkState(played.find(), "%s", duel.output());
    return Double.parseDouble(played.group(1).replace(",", ""));
  }

  private static double mean(List<Commands.Cost> costs, ToDoubleFunction<Commands.Cost> figure) {
    return costs.stream().mapToDouble(figure).average().orElseThrow();
  }

  private void time(String name, String line) throws IOException {
    List<Commands.Cost> now = new ArrayList<>();
    List<Commands.Cost> then = new ArrayList<>();
    for (int repeat = 0; repeat < Commands.REPEATS; repeat++) {
      now.add(rodeo.run(line));
      // It cannot overwrite a folder of a later format.
      then.add(release().run(line.replace("--out out", "--out old")));
    }
    Rows.compare(
        name, Commands.median(now).seconds(), BASELINE, Commands.median(then).seconds(), "s");
  }

  private Commands release() {
    String launcher = System.getProperty("release");
    checkArgument(launcher != null, "name the bin/rodeo of an earlier release with -Drelease=");
    return new Commands(List.of(launcher), work);
  }
}
