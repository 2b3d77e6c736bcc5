package dev.rodeo.engine.plugin;

/** What a bot says of itself. The texts are the bot's own and unchecked; empty means not said. */
public record BotInfo(String name, String version, String description, boolean interleaves) {
  public static final BotInfo UNKNOWN = new BotInfo("", "", "", false);
}
