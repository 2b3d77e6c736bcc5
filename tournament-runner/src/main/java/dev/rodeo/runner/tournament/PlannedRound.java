package dev.rodeo.runner.tournament;

import com.google.common.collect.Lists;
import dev.rodeo.runner.entry.Admission;
import dev.rodeo.runner.entry.Admitted;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Round;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.model.Version;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A round that has been worked out and checked, but not yet written.
 *
 * @param before the latest round of the folder, unless that is new
 * @param offered the bots that were named, with their entrants' labels
 * @param newVersions the entries whose versions are not stored yet
 * @param matchesMissing how many the round needs. With a goal it may need more
 */
public record PlannedRound(
    Optional<Round> before,
    Round round,
    Admission admission,
    List<Admitted> offered,
    List<Entry> newVersions,
    List<EntrantChange> changes,
    long matchesMissing) {
  /** Returns whether the round differs from the one that is stored. */
  public boolean isChange() {
    return before.map(old -> old.number() != round.number() || differ(old, round)).orElse(true);
  }

  /** Isolation alters no result, so it makes no round. */
  static boolean differ(Round one, Round other) {
    return !one.field().entries().equals(other.field().entries())
        || !one.withdrawn().equals(other.withdrawn())
        || !one.settings()
            .without(Setting.ISOLATION)
            .stored()
            .equals(other.settings().without(Setting.ISOLATION).stored());
  }

  /** Returns a sentence about changed rules or limits, if any have changed. */
  public Optional<String> newConditions(Wording wording) {
    List<String> changed =
        before.stream()
            .flatMap(
                old ->
                    Setting.all().stream()
                        .filter(
                            setting ->
                                setting.scope() == Setting.Scope.MATCH
                                    && !old.settings()
                                        .text(setting)
                                        .equals(round.settings().text(setting)))
                        .map(
                            setting ->
                                wording.of(setting)
                                    + " goes from "
                                    + old.settings().text(setting).orElseThrow()
                                    + " to "
                                    + round.settings().text(setting).orElseThrow()))
            .toList();
    return changed.isEmpty()
        ? Optional.empty()
        : Optional.of(
            String.join(", and ", changed)
                + ", so matches under the old settings no longer count, and "
                + Numbers.counted(matchesMissing, "match is", "matches are")
                + " to be played. The earlier rounds stay.");
  }

  /** Returns the plan with a fact about some of its new versions. */
  public <T> PlannedRound with(Fact<T> fact, Map<Version, T> values) {
    Field field =
        new Field(
            Lists.transform(
                round.field().entries(),
                entry ->
                    Optional.ofNullable(values.get(entry.version()))
                        .map(value -> entry.with(fact, value))
                        .orElse(entry)));
    return new PlannedRound(
        before, round.with(field), admission, offered, newVersions, changes, matchesMissing);
  }
}
