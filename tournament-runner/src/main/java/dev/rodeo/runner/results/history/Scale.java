package dev.rodeo.runner.results.history;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.rodeo.runner.model.Interval;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts rankings on one scale, one after another.
 *
 * <p>Each ranking's Elo is measured from the middle of its own field. The whole ranking is shifted
 * so that the steady bots are, on average, where they first were. Going by their first places and
 * not their last keeps the errors of the rankings between from adding up.
 */
public final class Scale {
  private static final Pattern OLD_VERSION = Pattern.compile("(.+)~[1-9]\\d*");

  private final Map<String, Interval> firstRatings = new HashMap<>();
  private final Map<String, Snapshot.Row> latestRows = new HashMap<>();
  private final ImmutableListMultimap.Builder<String, Courses.Point> points =
      ImmutableListMultimap.builder();
  private final ImmutableSet.Builder<Integer> unsteady = ImmutableSet.builder();

  private final Set<String> labels;

  private Scale(List<Snapshot> rankings) {
    labels =
        rankings.stream().flatMap(each -> each.bots().keySet().stream()).collect(toImmutableSet());
  }

  /** Returns the courses over some rankings, the oldest first. */
  public static Courses of(List<Snapshot> rankings) {
    Scale scale = new Scale(rankings);
    for (int index = 0; index < rankings.size(); index++) {
      scale.add(index, rankings.get(index));
    }
    return new Courses(
        ImmutableList.copyOf(Lists.transform(rankings, Snapshot::name)),
        scale.points.build(),
        scale.unsteady.build());
  }

  private void add(int index, Snapshot ranking) {
    firstRatings.keySet().removeIf(bot -> !isSteady(bot, ranking));
    double weights = 0;
    double sum = 0;
    for (Map.Entry<String, Interval> first : new TreeMap<>(firstRatings).entrySet()) {
      Interval now = requireNonNull(ranking.bots().get(first.getKey())).elo();
      double weight = 1 / Math.max(1e-6, square(first.getValue().margin()) + square(now.margin()));
      weights += weight;
      sum += weight * (first.getValue().value() - now.value());
    }
    if (weights == 0 && index > 0) {
      unsteady.add(index);
    }
    double shift = weights == 0 ? 0 : sum / weights;
    double doubt = weights == 0 ? 0 : 1 / weights;
    ranking
        .bots()
        .forEach(
            (bot, row) -> {
              Interval own = row.elo();
              double value = own.value() + shift;
              Interval shifted =
                  new Interval(
                      value,
                      value - Math.sqrt(square(own.value() - own.low()) + doubt),
                      value + Math.sqrt(square(own.high() - own.value()) + doubt));
              firstRatings.putIfAbsent(bot, shifted);
              Snapshot.Row earlier = latestRows.put(bot, row);
              if (!isOldVersion(bot)) {
                points.put(
                    bot,
                    new Courses.Point(
                        index,
                        row.rank(),
                        shifted,
                        earlier != null && row.isNewVersionOf(earlier)));
              }
            });
  }

  /** One version after another passes through such a label, so it has no course of its own. */
  private boolean isOldVersion(String bot) {
    Matcher label = OLD_VERSION.matcher(bot);
    return label.matches() && labels.contains(label.group(1));
  }

  /** Returns whether a bot of the ranking before is in this one too, and as it was. */
  private boolean isSteady(String bot, Snapshot ranking) {
    Snapshot.Row row = ranking.bots().get(bot);
    return row != null
        && (ranking.takenAsSteady().contains(bot)
            || row.isSteadySince(requireNonNull(latestRows.get(bot))));
  }

  private static double square(double value) {
    return value * value;
  }
}
