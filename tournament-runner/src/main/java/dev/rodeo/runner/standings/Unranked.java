package dev.rodeo.runner.standings;

import dev.rodeo.runner.tournament.Entry;

/**
 * An entry without figures: it is out, or has no matches that count.
 *
 * @param reason why it is out; empty if it is not
 */
public record Unranked(Entry entry, Status status, String reason) {}
