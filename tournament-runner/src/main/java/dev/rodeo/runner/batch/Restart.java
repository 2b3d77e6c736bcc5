package dev.rodeo.runner.batch;

import dev.rodeo.engine.referee.Reason;
import dev.rodeo.runner.tournament.Pairing;

/** A fault after which a copy of a bot had to be replaced. Enough of them disqualify it. */
public record Restart(Pairing pairing, long match, String bot, Reason reason) {}
