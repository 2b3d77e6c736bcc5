package dev.rodeo.runner.model;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * One state of a results folder: the settings, and the versions that stand for each entrant. Once
 * it is whole it never changes.
 *
 * @param number from 1. That of a round which was undone is not used again
 * @param withdrawn the last entry of each entrant who stays out, even if a download holds them
 *     again
 */
public record Round(
    int number,
    State state,
    Settings settings,
    Field field,
    ImmutableList<Entry> withdrawn,
    Optional<RosterFile> roster) {
  /** The names are stored in results folders. */
  public enum State {
    /** Matches are missing, and its lineup may still change. */
    OPEN,
    WHOLE,
    /** It is undone, but the folder's exports may still show it. */
    UNDOING,
    UNDONE
  }

  /** Returns a first round that is yet to be played. */
  public static Round first(Settings settings, Field field) {
    return new Round(1, State.OPEN, settings, field, ImmutableList.of(), Optional.empty());
  }

  public boolean isOpen() {
    return state == State.OPEN;
  }

  public boolean isLeague() {
    return settings.get(Setting.LEAGUE);
  }

  public Round with(Settings other) {
    return new Round(number, state, other, field, withdrawn, roster);
  }

  public Round with(Field other) {
    return new Round(number, state, settings, other, withdrawn, roster);
  }
}
