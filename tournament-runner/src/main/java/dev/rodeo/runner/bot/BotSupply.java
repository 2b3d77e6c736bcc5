package dev.rodeo.runner.bot;

import dev.rodeo.engine.referee.Fault;
import dev.rodeo.runner.model.Entry;
import java.util.function.Supplier;

/** Lends out copies of bots, and keeps their logs. */
public interface BotSupply {
  /** Returns a copy for the caller's use alone. One that failed to start is broken down. */
  BotCopy borrow(Entry entry);

  /** Takes a copy back, to lend again unless it is broken down or closed. */
  void giveBack(Entry entry, BotCopy copy);

  /**
   * Returns a supply that never lends a copy which this one lends, for the other match of a
   * mirrored deal.
   */
  BotSupply mirror();

  /** Writes a fault into the bot's log, if it is among its first. */
  void logFault(Entry entry, Supplier<String> where, Fault fault);
}
