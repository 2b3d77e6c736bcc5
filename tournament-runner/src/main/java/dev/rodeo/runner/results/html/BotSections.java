package dev.rodeo.runner.results.html;

import com.google.common.base.Ascii;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Fact;
import dev.rodeo.runner.model.Pairing;
import dev.rodeo.runner.model.play.PairTable;
import dev.rodeo.runner.results.history.RatingHistory;
import dev.rodeo.runner.results.standings.Ranked;
import dev.rodeo.runner.results.standings.Unranked;
import dev.rodeo.runner.support.text.SafeText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts bots' views together. The more bots share a page, the less of it each one gets. */
final class BotSections {
  /** Enough for all in a field of 200. */
  private static final int MAX_OPPONENTS_ON_A_PAGE = 40_000;

  private static final int MAX_ROUNDS_ON_A_PAGE = 6_000;

  private static final int MAX_REMARKS_ON_A_PAGE = 800_000;

  private final Aliases disguise;
  private final Optional<MatchPicker> picker;
  private final int botsOnAPage;
  private final Map<String, Ranked> ranked;
  private final Map<String, Unranked> realUnranked;
  private final ListMultimap<String, Map.Entry<Pairing, PairTable>> tables =
      MultimapBuilder.hashKeys().arrayListValues().build();

  private BotSections(Aliases disguise, Optional<MatchPicker> picker, int botsOnAPage) {
    this.disguise = disguise;
    this.picker = picker;
    this.botsOnAPage = Math.max(1, botsOnAPage);
    ranked = Maps.uniqueIndex(disguise.shown().ranked(), bot -> bot.entry().label());
    realUnranked = Maps.uniqueIndex(disguise.real().unranked(), bot -> bot.entry().label());
    for (Map.Entry<Pairing, PairTable> table : disguise.shown().tables().entrySet()) {
      tables.put(table.getKey().one(), table);
      tables.put(table.getKey().other(), table);
    }
  }

  static BotSections withMatches(Aliases disguise, MatchPicker picker) {
    return new BotSections(disguise, Optional.of(picker), disguise.labels().size());
  }

  static BotSections withoutMatches(Aliases disguise) {
    return new BotSections(disguise, Optional.empty(), disguise.labels().size());
  }

  static BotSections forFeedback(Aliases disguise, MatchPicker picker) {
    return new BotSections(disguise, Optional.of(picker), 1);
  }

  /** Returns them in the order of the ranking. */
  List<BotSection> all() {
    return Stream.concat(
            disguise.shown().ranked().stream().map(Ranked::entry),
            disguise.shown().unranked().stream().map(Unranked::entry))
        .map(entry -> of(entry.label()))
        .toList();
  }

  /** Returns the view of the bot that is shown under this label. */
  BotSection of(String label) {
    String realLabel = disguise.realLabel(label);
    Optional<Unranked> out = Optional.ofNullable(realUnranked.get(realLabel));
    Opponents opponents =
        Opponents.of(label, tables.get(label), MAX_OPPONENTS_ON_A_PAGE / botsOnAPage);
    return new BotSection(
        disguise.shown().field().entry(label),
        Optional.ofNullable(ranked.get(label)),
        out.map(Words::status).orElse(""),
        remarks(disguise.real().field().entry(realLabel), out),
        opponents,
        HistoryChart.of(
            disguise.ratings(),
            label,
            Math.min(RatingHistory.MAX_ROUNDS, MAX_ROUNDS_ON_A_PAGE / botsOnAPage)),
        picker
            .map(each -> each.losses(realLabel, opponents))
            .orElseGet(() -> Losses.unreviewed(Optional.ofNullable(ranked.get(label)))));
  }

  private List<BotSection.Remark> remarks(Entry entry, Optional<Unranked> out) {
    int most = MAX_REMARKS_ON_A_PAGE / botsOnAPage;
    return Stream.of(
            new BotSection.Remark("Why it is not ranked", out.map(disguise::reason).orElse("")),
            new BotSection.Remark(
                "A later version did not take its place",
                entry.failedUpdate().map(disguise::reason).orElse("")),
            new BotSection.Remark(
                "Note",
                entry.fact(Fact.IS_TEMPLATE).map(unused -> "untouched template").orElse("")),
            new BotSection.Remark("Check", entry.fact(Fact.CHECK).orElse("")))
        .filter(remark -> !remark.text().isEmpty())
        .map(
            remark ->
                new BotSection.Remark(
                    remark.heading(), SafeText.lines(Ascii.truncate(remark.text(), most, "..."))))
        .toList();
  }
}
