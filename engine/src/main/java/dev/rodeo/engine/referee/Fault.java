package dev.rodeo.engine.referee;

/**
 * A bot's failure, as an ordinary value.
 *
 * @param detail one line that the bot's author can act on; it may quote the bot
 * @param trace more lines for the bot's log, or the empty string
 */
public record Fault(Reason reason, String detail, String trace) implements Reply {
  public Fault(Reason reason, String detail) {
    this(reason, detail, "");
  }
}
