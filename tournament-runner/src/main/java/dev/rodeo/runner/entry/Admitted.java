package dev.rodeo.runner.entry;

import com.google.common.collect.ImmutableList;
import dev.rodeo.engine.plugin.Startup;
import dev.rodeo.runner.model.Entry;

/**
 * An entry, with what is known of it only at the time of entering.
 *
 * @param aliased whether the user chose its label
 * @param startup what came of trying it out
 * @param otherLabels its file's name, and ever longer paths to it
 * @param isAloneInFile whether its file holds no other bot
 */
public record Admitted(
    Entry entry,
    boolean aliased,
    Startup startup,
    ImmutableList<String> otherLabels,
    boolean isAloneInFile) {
  public Admitted with(Entry other) {
    return new Admitted(other, aliased, startup, otherLabels, isAloneInFile);
  }
}
