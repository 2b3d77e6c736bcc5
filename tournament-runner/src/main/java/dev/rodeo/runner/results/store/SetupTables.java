package dev.rodeo.runner.results.store;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedMap;
import dev.rodeo.runner.model.BotLimits;
import dev.rodeo.runner.model.Contestant;
import dev.rodeo.runner.model.DisqualificationRule;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Game;
import dev.rodeo.runner.model.Goal;
import dev.rodeo.runner.model.Isolation;
import dev.rodeo.runner.model.LabelBy;
import dev.rodeo.runner.model.Learning;
import dev.rodeo.runner.model.Program;
import dev.rodeo.runner.model.RankBy;
import dev.rodeo.runner.model.Secrets;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.model.SkillSettings;
import dev.rodeo.spi.Rules;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Reads and writes a tournament's settings and entries. */
final class SetupTables {
  private SetupTables() {}

  static void write(Database database, Settings settings) {
    database.update("DELETE FROM settings WHERE name = 'concluded'");
    Game game = settings.game();
    BotLimits limits = settings.limits();
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("rules", game.rules());
    values.put("max_turns", game.maxTurns());
    values.put("secrets", game.secrets().name());
    values.put("seed", game.seed());
    values.put("matches", settings.matches());
    settings.record().ifPresent(record -> values.put("record", record));
    limits.moveTime().ifPresent(time -> values.put("move_millis", time.toMillis()));
    values.put("reserve_millis", limits.reserve().toMillis());
    values.put("prepare_millis", limits.prepareTime().toMillis());
    values.put("memory_megabytes", limits.memoryMegabytes());
    database.update("DELETE FROM settings WHERE name = 'isolation'");
    settings.isolation().ifPresent(level -> values.put("isolation", level.name()));
    settings.labelBy().ifPresent(source -> values.put("label_by", source.name()));
    values.put("disqualification", settings.disqualification().name());
    settings
        .goal()
        .ifPresent(
            goal -> {
              values.put("until_clear", goal.placesText());
              values.put("margin", goal.margin());
            });
    values.put("skill", settings.skill().isOn());
    settings.skill().rankBy().ifPresent(figure -> values.put("rank_by", figure.name()));
    values.forEach(
        (name, value) ->
            database.update("REPLACE INTO settings VALUES (?, ?)", name, value.toString()));
  }

  static Settings readSettings(Database database, Path file) {
    Map<String, String> values = new HashMap<>();
    database.forEach(
        "SELECT name, value FROM settings", row -> values.put(row.getString(1), row.getString(2)));
    Function<String, Optional<String>> optional = name -> Optional.ofNullable(values.get(name));
    UnaryOperator<String> value =
        name ->
            optional
                .apply(name)
                .orElseThrow(
                    () -> new IllegalArgumentException("the setting " + name + " is missing"));
    try {
      return new Settings(
          new Game(
              Rules.parse(value.apply("rules")),
              Integer.parseInt(value.apply("max_turns")),
              Secrets.valueOf(value.apply("secrets")),
              value.apply("seed")),
          Long.parseLong(value.apply("matches")),
          optional.apply("record").stream().mapToLong(Long::parseLong).findAny(),
          new BotLimits(
              optional.apply("move_millis").map(Long::parseLong).map(Duration::ofMillis),
              optional
                  .apply("reserve_millis")
                  .map(Long::parseLong)
                  .map(Duration::ofMillis)
                  .orElse(BotLimits.DEFAULT.reserve()),
              Duration.ofMillis(Long.parseLong(value.apply("prepare_millis"))),
              Integer.parseInt(value.apply("memory_megabytes"))),
          optional.apply("isolation").map(Isolation::valueOf),
          optional
              .apply("label_by")
              .map(LabelBy::valueOf)
              // As version 1 has it.
              .or(
                  () ->
                      optional
                          .apply("label_by_file")
                          .map(
                              byFile ->
                                  Boolean.parseBoolean(byFile) ? LabelBy.FILE : LabelBy.NAME)),
          new SkillSettings(
              optional.apply("skill").map(Boolean::parseBoolean).orElse(true),
              optional.apply("rank_by").map(RankBy::valueOf)),
          optional
              .apply("until_clear")
              .map(
                  places ->
                      new Goal(
                          places.equals("all") ? Goal.ALL : Integer.parseInt(places),
                          Double.parseDouble(value.apply("margin")))),
          optional
              .apply("disqualification")
              .map(DisqualificationRule::valueOf)
              .orElse(DisqualificationRule.BY_ORDER));
    } catch (IllegalArgumentException e) {
      throw Database.damaged(file, String.valueOf(e.getMessage()));
    }
  }

  /** Adds an entry. One with the same label goes, and all its matches with it. */
  static void write(Database database, Entry entry) {
    Program program = entry.contestant().program();
    database.update("DELETE FROM entries WHERE label = ?", entry.label());
    database.update(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        entry.label(),
        entry.origin(),
        program.kind().name(),
        program.sha256(),
        program.location(),
        program.target(),
        entry.version(),
        entry.description(),
        entry.contestant().bundled(),
        entry.gauntlet(),
        entry.rejection().orElse(null));
    entry.facts().forEach((fact, value) -> FactTable.write(database, entry.label(), fact, value));
    FactTable.write(database, entry.label(), FactTable.CODE_HASH, program.codeHash());
    if (entry.plays() && entry.contestant().mayLearn()) {
      FactTable.write(database, entry.label(), FactTable.LEARNING, Learning.UNCHECKED.name());
    }
    entry
        .contestant()
        .parameters()
        .forEach(
            (name, value) ->
                database.update(
                    "INSERT INTO parameters VALUES (?, ?, ?)", entry.label(), name, value));
  }

  static Field readField(Database database) {
    Map<String, String> codeHashes = FactTable.read(database, FactTable.CODE_HASH, hash -> hash);
    return new Field(
        database.list("SELECT * FROM entries", row -> entry(database, row, codeHashes)));
  }

  private static Entry entry(Database database, ResultSet row, Map<String, String> codeHashes)
      throws SQLException {
    String label = row.getString("label");
    ImmutableSortedMap.Builder<String, String> parameters = ImmutableSortedMap.naturalOrder();
    database.forEach(
        "SELECT name, value FROM parameters WHERE label = ?",
        parameter -> parameters.put(parameter.getString(1), parameter.getString(2)),
        label);
    Program program =
        new Program(
            Program.Kind.valueOf(row.getString("kind")),
            row.getString("sha256"),
            row.getString("location"),
            row.getString("target"),
            codeHashes.getOrDefault(label, ""));
    checkArgument(
        !program.isCopied() || program.location().matches("[0-9a-f]+/[\\w][\\w.-]*"),
        "the files of %s are not under entries/",
        label);
    return new Entry(
        label,
        row.getString("origin"),
        new Contestant(program, parameters.buildOrThrow(), row.getBoolean("bundled")),
        row.getString("version"),
        row.getString("description"),
        row.getBoolean("gauntlet"),
        Optional.ofNullable(row.getString("rejection")),
        FactTable.of(database, label));
  }

  static void conclude(Database database) {
    database.update("REPLACE INTO settings VALUES ('concluded', 'true')");
  }

  static boolean isConcluded(Database database) {
    return !database
        .list("SELECT value FROM settings WHERE name = 'concluded'", row -> row.getString(1))
        .isEmpty();
  }
}
