package dev.rodeo.runner.model;

import java.util.Optional;

/** Entries that are in no results folder. */
public final class TestEntries {
  private TestEntries() {}

  public static Entry of(String label, String origin, Contestant contestant) {
    return new Entry(
        label,
        origin,
        contestant,
        "",
        "",
        false,
        Optional.empty(),
        Facts.NONE,
        Version.unstored(label),
        Optional.empty());
  }
}
