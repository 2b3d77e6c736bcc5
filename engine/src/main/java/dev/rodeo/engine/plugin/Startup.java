package dev.rodeo.engine.plugin;

import dev.rodeo.engine.referee.Fault;
import java.util.Optional;

/**
 * What came of starting a copy of a bot.
 *
 * @param supported false if the bot declined the rules or failed
 */
public record Startup(BotInfo info, boolean supported, Optional<Fault> fault) {
  public static Startup of(BotInfo info, boolean supported) {
    return new Startup(info, supported, Optional.empty());
  }

  public static Startup failed(BotInfo info, Fault fault) {
    return new Startup(info, false, Optional.of(fault));
  }
}
