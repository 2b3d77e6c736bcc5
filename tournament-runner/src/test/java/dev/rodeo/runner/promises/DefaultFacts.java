package dev.rodeo.runner.promises;

import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;

/** Says what holds for an option that is left out. */
final class DefaultFacts {
  private DefaultFacts() {}

  /** Those of a command's options that start with a value. */
  static List<String> of(String name, CommandSpec command) {
    return command.options().stream()
        .filter(option -> !option.isMultiValue() && option.arity().max() > 0)
        .filter(option -> option.initialValue() != null)
        .map(option -> name + " " + option.longestName() + " is " + option.initialValue())
        .toList();
  }

  /** Those that are filled in below the command line, and so hold for the library too. */
  static List<String> ofSettings() {
    List<String> facts = new ArrayList<>();
    add(facts, "a tournament", new Choices());
    add(facts, "a league", new Choices().forLeague());
    add(facts, "playing until clear", new Choices().places(1));
    add(facts, "a roster", new Choices().roster(Path.of("roster.csv")));
    return facts;
  }

  private static void add(List<String> facts, String use, Choices choices) {
    Settings settings = choices.orDefaults();
    Map<String, Object> values = new HashMap<>();
    settings.fixed().forEach((term, value) -> values.put(term.option(), value));
    values.put(
        "--seed",
        settings.game().seed().equals(choices.orDefaults().game().seed()) ? "fixed" : "random");
    values.put("--skill", settings.skill().isOn() ? "on" : "off");
    values.put("--rank-by", settings.rankBy());
    values.put("--isolation", settings.isolation().map(Object::toString).orElse("each bot's own"));
    values.putIfAbsent("--label-by", "by the entries");
    settings.goal().ifPresent(goal -> values.put("--margin", goal.margin()));
    for (int pairings : new int[] {45, 19_900}) {
      values.put("--matches among " + pairings + " pairings", choices.matchesAmong(pairings));
      values.put("--record among " + pairings + " pairings", settings.recorded(pairings));
    }
    values.forEach((option, value) -> facts.add("for " + use + ", " + option + " is " + value));
  }
}
