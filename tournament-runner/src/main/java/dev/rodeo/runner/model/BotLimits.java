package dev.rodeo.runner.model;

import java.time.Duration;
import java.util.Optional;

/**
 * What one copy of a bot may use.
 *
 * @param moveTime empty if the clocks are off, for a debugger
 * @param reserve each player's allowance, in each match, for moves that overrun. It absorbs pauses
 */
public record BotLimits(
    Optional<Duration> moveTime, Duration reserve, Duration prepareTime, int memoryMegabytes) {

  public static final int MIN_MEGABYTES = 16;
  public static final int MAX_MEGABYTES = 1 << 20;
}
