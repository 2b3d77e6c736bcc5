package dev.rodeo.runner.tools.check;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rodeo.runner.model.Entry;
import java.util.List;
import java.util.Map;

/** All that was found out about one entry. */
public final class CheckResult {
  private final Entry entry;
  private final int matches;
  private final ImmutableMap<Check, Finding> findings;
  private final ImmutableList<Hint> hints;

  /** Makes a verdict, in which each check without a finding is skipped for the reason given. */
  CheckResult(
      Entry entry, int matches, Map<Check, Finding> found, String whyNot, List<Hint> hints) {
    this.entry = entry;
    this.matches = matches;
    findings =
        Maps.toMap(
            List.of(Check.values()), check -> found.getOrDefault(check, Finding.skip(whyNot)));
    this.hints = ImmutableList.copyOf(hints);
  }

  /** Returns whether no check failed. */
  public boolean isFit() {
    return findings.values().stream().noneMatch(Finding::failed);
  }

  Entry entry() {
    return entry;
  }

  int matches() {
    return matches;
  }

  ImmutableMap<Check, Finding> findings() {
    return findings;
  }

  ImmutableList<Hint> hints() {
    return hints;
  }
}
