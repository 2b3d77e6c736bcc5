package dev.rodeo.runner.results.html;

import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.results.standings.Ranked;
import java.util.List;
import java.util.Optional;

/**
 * How one bot did, and why.
 *
 * @param entry as it is shown
 * @param status why it has no rank, or the empty string
 */
record BotSection(
    Entry entry,
    Optional<Ranked> ranked,
    String status,
    List<Remark> remarks,
    Opponents opponents,
    Optional<HistoryChart> course,
    Losses losses) {
  /** Free text about the entry, which is for its author alone. */
  record Remark(String heading, String text) {}

  String label() {
    return entry.label();
  }
}
