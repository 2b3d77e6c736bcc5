package dev.rodeo.runner.tools.check;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.rodeo.engine.plugin.Startup;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.Reason;
import dev.rodeo.runner.entry.Admitted;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Isolation;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.model.play.ThinkTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Puts one entry through all checks, once. */
final class Examination {
  private static final int AT_ONCE = 8;

  private final Settings settings;
  private final boolean sharesHeap;
  private final Entry entry;
  private final Startup startup;
  private final Supplier<TrialPlayer> freshCopy;
  private final Map<Check, Finding> found = new EnumMap<>(Check.class);
  private ThinkTime thought = ThinkTime.NONE;

  Examination(
      Settings settings, Admitted bot, boolean sharesHeap, Supplier<TrialPlayer> freshCopy) {
    this.sharesHeap = sharesHeap;
    this.settings = settings;
    entry = bot.entry();
    startup = bot.startup();
    this.freshCopy = freshCopy;
  }

  Verdict run() {
    if (!entry.plays()) {
      found.put(
          Check.LOADS,
          startup
              .fault()
              .map(fault -> Finding.fail(entry.rejection().orElseThrow(), Proof.trace(fault)))
              .orElseGet(
                  () ->
                      Finding.fail(
                          entry.rejection().orElseThrow()
                              + "; check it with other "
                              + Setting.RULES.option(),
                          List.of())));
      return new Verdict(entry, 0, found, "it does not load", List.of());
    }
    found.put(Check.LOADS, Finding.pass("it starts, and plays " + settings.game().rules()));
    List<PlayedTrial> first;
    try (TrialPlayer copy = freshCopy.get()) {
      first = copy.firstRound();
      thought = copy.takeThinkTime();
    }
    judgeFaults(first);
    GuessLoop.failure(first).ifPresent(finding -> found.put(Check.FINISHES, finding));
    if (first.stream().noneMatch(PlayedTrial::brokeDown)) {
      playAgain(first);
    }
    // After a failure of time, a hint about it would say nothing new.
    Optional<Duration> moveTime =
        failed(Check.TIME) ? Optional.empty() : settings.limits().moveTime();
    List<Hint> hints = new ArrayList<>(Hints.find(first, settings.game(), moveTime, thought));
    entry
        .fact(Fact.SEVERAL_BOTS)
        .ifPresent(
            problem ->
                hints.add(
                    new Hint("several-bots", "in a class, this hand-in is rejected: " + problem)));
    if (entry.fact(Fact.IS_TEMPLATE).isPresent()) {
      hints.add(
          new Hint(
              "untouched-template", "its code is the untouched template, as rodeo new wrote it"));
    }
    return new Verdict(entry, first.size(), found, "it broke down first", hints);
  }

  private boolean failed(Check check) {
    Finding finding = found.get(check);
    return finding != null && finding.failed();
  }

  private void playAgain(List<PlayedTrial> first) {
    try (TrialPlayer copy = freshCopy.get()) {
      List<PlayedTrial> second = copy.replay(Lists.reverse(first), 1);
      thought = thought.plus(copy.takeThinkTime());
      judgeFaults(second);
      if (second.stream().anyMatch(PlayedTrial::brokeDown)) {
        return;
      }
      passTheRest(first);
      Optional<Difference> difference = Difference.earliest(first, second);
      found.put(
          Check.REPEATS,
          difference
              .map(each -> unrepeatable(first, each))
              .orElse(Finding.pass("a fresh copy made the same moves, in another order")));
      found.put(Check.INTERLEAVES, interleaving(copy, first));
    }
  }

  /** Fails each check that a fault here belongs to, by the shortest match. */
  private void judgeFaults(List<PlayedTrial> matches) {
    List<PlayedTrial> faulty =
        matches.stream().filter(played -> played.fault().isPresent()).toList();
    Multimaps.index(faulty, played -> Check.failedBy(played.fault().orElseThrow()))
        .asMap()
        .forEach(
            (check, all) -> {
              PlayedTrial shortest =
                  Collections.min(all, Comparator.comparingInt(played -> played.moves().size()));
              Fault fault = shortest.fault().orElseThrow();
              List<String> proof = new ArrayList<>(Proof.fault(shortest, fault));
              if (all.size() > 1) {
                proof.add("It failed in " + all.size() + " of " + matches.size() + " matches.");
              }
              String reason = check == Check.LEGAL ? fault.reason() + ": " : "";
              found.putIfAbsent(check, Finding.fail(reason + fault.detail(), proof));
            });
  }

  private void passTheRest(List<PlayedTrial> first) {
    String cut = first.size() < Trial.all().size() ? " (cut short, as it is slow)" : "";
    found.putIfAbsent(
        Check.LEGAL,
        Finding.pass(
            first.size() + " matches" + cut + ", from both seats, with chosen and dealt secrets"));
    found.putIfAbsent(Check.FINISHES, finishing(first));
    found.put(
        Check.TIME,
        settings.limits().moveTime().isEmpty()
            ? Finding.skip(Setting.MOVE_TIME.option() + " is off")
            : Finding.pass(Hints.longestMove(thought)));
    found.put(
        Check.MEMORY,
        sharesHeap
            ? Finding.skip(
                "it runs inside Rodeo, without a limit; try "
                    + Setting.ISOLATION.option(Isolation.PROCESS))
            : Finding.pass(
                "within " + Setting.MEMORY.option(settings.limits().memoryMegabytes() + "m")));
  }

  private static Finding finishing(List<PlayedTrial> matches) {
    long solved = matches.stream().filter(PlayedTrial::solved).count();
    long unhindered =
        solved
            + matches.stream().filter(each -> each.result().reason() == Reason.TURN_LIMIT).count();
    return unhindered == 0
        ? Finding.skip("every match ended before it could find the secret")
        : Finding.pass(
            "never stuck; left to play on, it found " + solved + " of " + unhindered + " secrets");
  }

  /** A third copy that keeps to the first order tells chance from memory. */
  private Finding unrepeatable(List<PlayedTrial> first, Difference difference) {
    List<PlayedTrial> third;
    try (TrialPlayer copy = freshCopy.get()) {
      third = copy.replay(first, 1);
    }
    return Difference.earliest(first, third)
        .map(
            chance ->
                Finding.fail(
                    "it plays differently for the same seed. Draw only on match.random(), or the"
                        + " protocol's SEED: not on Math.random(), the clock or identity hash codes",
                    chance.proof("at first", "on a fresh copy")))
        .orElseGet(
            () ->
                Finding.fail(
                    "its moves depend on earlier matches. Keep a match's state, and its random"
                        + " stream, in its own player: not in the bot or in static fields",
                    difference.proof("at first", "with the matches in reverse order")));
  }

  private Finding interleaving(TrialPlayer copy, List<PlayedTrial> first) {
    if (!startup.info().interleaves()) {
      return Finding.skip("it does not say that it can");
    }
    if (failed(Check.REPEATS)) {
      return Finding.skip("this cannot be told until it repeats itself");
    }
    return Difference.earliest(first, copy.replay(first, AT_ONCE))
        .map(
            difference ->
                Finding.fail(
                    "it allows interleaving, but its matches share state. Keep each one's state"
                        + " apart, or do not allow it",
                    difference.proof("on its own", "among other matches")))
        .orElse(Finding.pass("the same moves with up to " + AT_ONCE + " matches at once"));
  }
}
