package dev.rodeo.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How near to the known top {@code rodeo tune} ends, on the tests' bot {@code Landscape}. */
record TuneCases(Commands rodeo, Path project, Path work) {
  private static final int SEEDS = Integer.getInteger("tune.seeds", 15);
  private static final int MATCHES = 100_000;
  private static final String RANGES =
      "Landscape.java@bowl=0.0..1.0,ridge=0.0..1.0,step=1..55,choice={a,b,c},idle=1..100";
  private static final String TOP = "Landscape.java@bowl=0.7,ridge=0.3,step=32,choice=b";

  /** The share of wasted guesses at the bot's default setting. */
  private static final double DEFAULT_WASTE =
      waste(Map.of("bowl", "0.3", "ridge", "0.5", "step", "10", "choice", "a"));

  void run() throws IOException {
    Files.copy(
        project.resolve("tournament-runner/src/test/resources/tuning/Landscape.java.txt"),
        work.resolve("Landscape.java"));
    // Leads so close together keep the duel going. Its lead gives the worth of a wasted guess.
    Commands.Cost duel =
        rodeo.run(
            "duel "
                + TOP
                + " Landscape.java --seed 1 --elo0 0 --elo1 0.0001 --max-matches "
                + MATCHES);
    Matcher lead = Pattern.compile("lead is \\+([\\d.]+)").matcher(duel.output());
    checkState(lead.find(), "%s", duel.output());
    double eloForEachWaste = Double.parseDouble(lead.group(1)) / DEFAULT_WASTE;
    List<Commands.Cost> costs = new ArrayList<>();
    List<Double> shortfalls = new ArrayList<>();
    for (int seed = 1; seed <= SEEDS; seed++) {
      Commands.Cost cost =
          rodeo.run(
              "tune " + RANGES + " --format csv --max-matches " + MATCHES + " --seed " + seed);
      Matcher best = Pattern.compile("\"Landscape.java@([^\"]+)\"").matcher(cost.output());
      checkState(best.find(), "%s", cost.output());
      costs.add(cost);
      shortfalls.add(
          eloForEachWaste
              * waste(Splitter.on(',').withKeyValueSeparator('=').split(best.group(1))));
    }
    Rows.compare(
        "`tune`, below the top",
        Quantiles.median().compute(shortfalls),
        "The bot's defaults",
        eloForEachWaste * DEFAULT_WASTE,
        "Elo");
    Rows.compare(
        "`tune`",
        MATCHES / Commands.median(costs).seconds(),
        "A duel",
        ReleaseCases.matches(duel) / duel.seconds(),
        "matches/s");
  }

  /** As the bot works it out. */
  private static double waste(Map<String, String> given) {
    double bowl = Double.parseDouble(requireNonNull(given.get("bowl")));
    double ridge = Double.parseDouble(requireNonNull(given.get("ridge")));
    int step = Integer.parseInt(requireNonNull(given.get("step")));
    return 0.3 * Math.pow(bowl - 0.7, 2)
        + 0.6 * Math.pow(ridge - (1 - bowl), 2)
        + (step < 32 ? 0.04 : 0.001 * (step - 32))
        + requireNonNull(Map.of("a", 0.03, "b", 0.0, "c", 0.015).get(given.get("choice")));
  }
}
