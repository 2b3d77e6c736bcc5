package dev.rodeo.runner.model;

/**
 * An entrant's code under one set of rules and limits. It never changes, and matches are played
 * between versions.
 *
 * @param entrant the label that all the entrant's versions share
 * @param name its own in a results folder, as {@code alice} or {@code alice.v2}. It names the log,
 *     and is part of each match's id
 * @param round in which its code was handed in
 * @param drawKey what its secrets and random streams follow from, with the seed and the opponent's
 * @param conditions see {@link Settings#conditions}
 */
public record Version(String entrant, String name, int round, String drawKey, String conditions) {
  /** Returns the version of a bot that is in no results folder. */
  public static Version unstored(String label) {
    return new Version(label, label, 1, label, "");
  }

  /** Returns the id of a match against another version, such as {@code alice:bob.v2:17}. */
  public String matchId(Version opponent, long number) {
    return Pairing.of(name, opponent.name).matchId(number);
  }
}
