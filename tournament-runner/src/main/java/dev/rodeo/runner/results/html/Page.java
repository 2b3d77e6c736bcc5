package dev.rodeo.runner.results.html;

import static java.util.stream.Collectors.joining;

import dev.rodeo.runner.results.history.Courses;
import dev.rodeo.runner.results.standings.Standings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that a page of standings shows.
 *
 * @param again present only on the organiser's own page
 * @param stamp present if the page keeps itself current
 * @param hasSkill as the standings say, which may take them a pass over all pairings
 */
record Page(
    Standings standings,
    Courses courses,
    List<BotView> bots,
    boolean hasMatches,
    Optional<RunAgain> again,
    Optional<Stamp> stamp,
    boolean hasSkill) {
  Page(
      Standings standings,
      Courses courses,
      List<BotView> bots,
      boolean hasMatches,
      Optional<RunAgain> again,
      Optional<Stamp> stamp) {
    this(standings, courses, bots, hasMatches, again, stamp, standings.hasSkill());
  }

  /** Returns each bot's place among the views. */
  Map<String, Integer> places() {
    Map<String, Integer> places = new HashMap<>();
    bots.forEach(bot -> places.put(bot.label(), places.size()));
    return places;
  }

  boolean isPrivate() {
    return again.isPresent();
  }

  boolean hasHistory() {
    return bots.stream().anyMatch(bot -> bot.course().isPresent());
  }

  /** Returns the rounds at which the history's scale starts anew, or the empty string. */
  static String unsteady(Courses courses) {
    return courses.unsteady().stream().sorted().map(courses.rankings()::get).collect(joining(", "));
  }
}
