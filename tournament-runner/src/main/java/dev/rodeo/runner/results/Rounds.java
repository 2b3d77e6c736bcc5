package dev.rodeo.runner.results;

import dev.rodeo.runner.model.Round;
import dev.rodeo.runner.results.csv.CsvTables;
import dev.rodeo.runner.results.history.Courses;
import dev.rodeo.runner.results.history.LeagueHistory;
import dev.rodeo.runner.results.standings.Standings;
import dev.rodeo.runner.results.standings.StandingsReader;
import dev.rodeo.runner.results.store.StoreReader;
import dev.rodeo.runner.support.failure.CannotFinishException;
import dev.rodeo.runner.support.files.AtomicFile;
import dev.rodeo.runner.support.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** A league's finished rounds, each a folder with its ranking and its pairings. */
record Rounds(Path results) {
  Path folder(int round) {
    return results.resolve("rounds").resolve(Integer.toString(round));
  }

  /**
   * Writes the folder of each whole round that has none, and moves that of an undone round away.
   */
  void update(StoreReader store) {
    if (store.round().isLeague()) {
      store
          .states()
          .forEach(
              (number, state) -> {
                try {
                  if (state == Round.State.WHOLE && !Files.exists(folder(number))) {
                    write(store.as(store.round(number).orElseThrow()));
                  } else if (state != Round.State.WHOLE
                      && state != Round.State.OPEN
                      && Files.exists(folder(number))) {
                    Folders.move(
                        folder(number),
                        Files.createDirectories(results.resolve("undone"))
                            .resolve(Integer.toString(number)));
                  }
                } catch (IOException e) {
                  throw CannotFinishException.failedTo("write " + folder(number), e);
                }
              });
    }
  }

  /** The folder appears whole or not at all, and is never written again. */
  private void write(StoreReader store) throws IOException {
    Standings standings = StandingsReader.read(store);
    Path folder = folder(store.round().number());
    Path draft =
        Files.createDirectories(folder.resolveSibling("." + store.round().number() + ".part"));
    AtomicFile.write(
        draft.resolve(ResultsFolder.PAIRINGS), output -> CsvTables.pairings(standings, output));
    AtomicFile.write(
        draft.resolve(ResultsFolder.RANKINGS), output -> CsvTables.rankings(standings, output));
    Folders.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Returns each bot's course up to this round; none for a folder that is no league. It is read
   * from the folders, which also have the rounds from before a migration.
   */
  Courses history(StoreReader store) {
    Map<Integer, Round.State> states = store.states();
    Map<String, Path> rankings = new LinkedHashMap<>();
    IntStream.iterate(
            store.round().isLeague() ? store.round().number() : 0,
            round -> round >= 1,
            round -> round - 1)
        .filter(
            round ->
                states.getOrDefault(round, Round.State.WHOLE) == Round.State.WHOLE
                    && Files.isDirectory(folder(round)))
        .sorted()
        .forEach(
            round ->
                rankings.put(
                    Integer.toString(round), folder(round).resolve(ResultsFolder.RANKINGS)));
    return LeagueHistory.of(rankings);
  }
}
