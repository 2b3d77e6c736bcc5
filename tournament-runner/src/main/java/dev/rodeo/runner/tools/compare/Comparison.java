package dev.rodeo.runner.tools.compare;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.text.Term;
import dev.rodeo.runner.support.text.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Two rankings side by side.
 *
 * @param changes every bot of either, in the new order
 * @param anchor the bot that the user holds fixed, by its new name
 */
public record Comparison(
    RankingFile before,
    RankingFile after,
    ImmutableList<Change> changes,
    Optional<String> anchor,
    Alignment alignment,
    Wording wording) {
  private static final Comparator<Placing> BEST_FIRST =
      Comparator.comparing((Placing bot) -> !bot.isRanked())
          .thenComparing(bot -> bot.rank().orElse(Long.MAX_VALUE))
          .thenComparing(bot -> -bot.elo().or(bot::score).orElse(0.0));
  private static final Comparator<Change> ORDER =
      Comparator.comparing((Change change) -> change.after().isEmpty())
          .thenComparing(change -> change.after().or(change::before).orElseThrow(), BEST_FIRST);

  /**
   * Compares two rankings.
   *
   * @param renames each as OLD=NEW
   * @throws BadInputException if a rename or the anchor does not fit the rankings
   */
  public static Comparison of(
      RankingFile before,
      RankingFile after,
      List<String> renames,
      Optional<String> anchor,
      Wording wording) {
    List<Change> bots = new Matching(before, after, wording).pair(renames);
    List<Change> shared = bots.stream().filter(Change::isShared).toList();
    Optional<String> fixed = anchor.map(name -> anchorAmong(shared, name, wording));
    Alignment alignment = Alignment.of(before, after, shared, fixed.map(Set::of).orElse(Set.of()));
    List<Change> changes =
        bots.stream()
            .map(
                bot ->
                    new Change(
                        bot.bot(),
                        bot.before(),
                        bot.after(),
                        Optional.ofNullable(alignment.gains().get(bot.bot()))))
            .toList();
    return new Comparison(
        before, after, ImmutableList.sortedCopyOf(ORDER, changes), fixed, alignment, wording);
  }

  /** Returns the bots that are ranked in both. */
  List<Change> shared() {
    return changes.stream().filter(Change::isShared).toList();
  }

  /** Returns the bots on which the rankings are aligned; none if they cannot be. */
  Set<String> reference() {
    return alignment.reference();
  }

  /** Returns whether the reference is known to be unchanged, and not only taken to be. */
  boolean hasKnownReference() {
    return shared().stream().anyMatch(bot -> !bot.learns() && (bot.isUnchanged() || isAnchor(bot)));
  }

  boolean isAnchor(Change bot) {
    return anchor.equals(Optional.of(bot.bot())) && !bot.learns();
  }

  private static String anchorAmong(List<Change> shared, String name, Wording wording) {
    return Matching.find(name, shared)
        .map(Change::bot)
        .orElseThrow(
            () ->
                new BadInputException(
                    wording.of(Term.ANCHOR, name)
                        + " is not a bot that is ranked in both files. "
                        + Matching.hint(name, Lists.transform(shared, Change::bot))));
  }
}
