package dev.rodeo.engine.referee;

/** One started copy of a bot, in this process or another. Its faults come back as values. */
public interface RunningBot {
  /** Takes a place in a match. None of the bot's code runs until the seat is asked something. */
  Seat sit(PlayerView view);
}
