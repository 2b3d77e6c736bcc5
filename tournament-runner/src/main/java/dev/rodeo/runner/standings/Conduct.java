package dev.rodeo.runner.standings;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.rodeo.engine.referee.Reason;
import dev.rodeo.runner.batch.Ending;
import dev.rodeo.runner.batch.ThinkTime;
import java.util.EnumMap;
import java.util.Map;

/** How a bot's matches ended, from its own view, and how long it thought. */
public record Conduct(ImmutableMap<Ending, Long> endings, ThinkTime thought) {
  /** Returns the matches that it forfeited, by reason. */
  public ImmutableSortedMap<Reason, Long> forfeitsByReason() {
    Map<Reason, Long> forfeits = new EnumMap<>(Reason.class);
    endings.forEach(
        (ending, count) -> {
          if (ending.isOwnForfeit()) {
            forfeits.merge(ending.reason(), count, Long::sum);
          }
        });
    return ImmutableSortedMap.copyOf(forfeits);
  }

  public long forfeits() {
    return forfeitsByReason().values().stream().mapToLong(Long::longValue).sum();
  }
}
