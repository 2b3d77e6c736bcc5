package dev.rodeo.runner.tools.replay;

import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.bot.LogBuffer;
import dev.rodeo.runner.bot.isolation.BotPool;
import dev.rodeo.runner.bot.isolation.Launcher;
import dev.rodeo.runner.entry.Admission;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Game;
import dev.rodeo.runner.model.PairRange;
import dev.rodeo.runner.model.Pairing;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.model.play.Batch;
import dev.rodeo.runner.model.play.RecordedMatch;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.results.store.StoreReader;
import dev.rodeo.runner.support.text.Durations;
import dev.rodeo.runner.tournament.StoredBots;
import dev.rodeo.runner.tournament.batch.BatchPlayer;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Shows one match.
 *
 * @param plays whether to play it again from the seed, which runs the bots' code
 * @param reviews whether to add the guesses that gave most away
 */
public record MatchReplay(String id, boolean plays, boolean reviews, Settings requested) {
  /** So many recorded pairs are played again too, to see whether the bots repeat themselves. */
  private static final int CHECKED_PAIRS = 2;

  public String of(ResultsFolder folder, OptionalInt round, Context context) {
    try (StoreReader opened = folder.read(round)) {
      StoreReader store = MatchFinder.viewFor(id, opened, round.isPresent(), context.messages());
      MatchFinder finder = new MatchFinder(store);
      MatchFinder.MatchId wanted = finder.locate(id);
      RecordedMatch match =
          plays ? playAgain(wanted, store, folder, context) : finder.recorded(wanted);
      Game game = store.settings().game();
      return ReplayText.of(match, game.rules())
          + (reviews ? "\n" + LossText.ofMatch(match, game) : "");
    }
  }

  private RecordedMatch playAgain(
      MatchFinder.MatchId wanted, StoreReader store, ResultsFolder folder, Context context) {
    // A results folder may be a stranger's, so it does not choose the isolation.
    Admission admission =
        new Admission(
            context, requested.over(store.settings().without(Setting.ISOLATION)), folder.path());
    Launcher launcher = admission.launcher();
    Pairing pairing = wanted.pairing();
    List<Entry> bots =
        List.of(store.field().entry(pairing.one()), store.field().entry(pairing.other()));
    bots.forEach(launcher.policy()::checkStored);
    new StoredBots(folder, admission, context.wording()).fetch(bots);
    long pair = (wanted.number() - 1) / 2;
    List<Long> pairs =
        Stream.concat(
                Stream.of(pair),
                LongStream.range(0, Math.min(CHECKED_PAIRS, store.settings().pairs())).boxed())
            .toList();
    Game game = store.settings().game();
    // Twice on fresh copies: of a match that was not recorded, nothing else shows whether it
    // repeats.
    List<RecordedMatch> once = play(game, bots, pairs, launcher, context);
    List<RecordedMatch> twice = play(game, bots, List.of(pair), launcher, context);
    RecordedMatch match = once.get((int) ((wanted.number() - 1) % 2));
    boolean repeats =
        once.containsAll(twice)
            && once.stream()
                .allMatch(
                    each -> store.match(pairing, each.number()).map(each::equals).orElse(true))
            && Collections.disjoint(store.learners(), List.of(pairing.one(), pairing.other()));
    if (!repeats) {
      context
          .messages()
          .warn(
              "these bots' matches come out otherwise when they are played again, so this may not be the match that counted. Either one of them does not repeat itself for one seed (see rodeo check), or a release before 2.0 played them.");
    }
    return match;
  }

  private static List<RecordedMatch> play(
      Game game, List<Entry> bots, List<Long> pairs, Launcher launcher, Context context) {
    try (BotPool pool = new BotPool(launcher, game.rules(), 1, LogBuffer::new)) {
      BatchPlayer player = new BatchPlayer(pool, 1, context.stop());
      // Not on this thread, which must notice Ctrl-C while a bot thinks.
      List<RecordedMatch> matches =
          context
              .stop()
              .await(
                  context
                      .stop()
                      .threads(1, "match")
                      .submit(
                          () ->
                              pairs.stream()
                                  .flatMap(
                                      pair ->
                                          player
                                              .play(
                                                  new Batch(
                                                      game,
                                                      bots.get(0),
                                                      bots.get(1),
                                                      new PairRange(pair, pair + 1),
                                                      Long.MAX_VALUE,
                                                      false),
                                                  Durations.LONGEST)
                                              .matches()
                                              .stream())
                                  .toList()));
      context.stop().check();
      return matches;
    }
  }
}
