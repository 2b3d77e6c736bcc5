package dev.rodeo.runner.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.primitives.ImmutableLongArray;
import dev.rodeo.runner.batch.PairTable;
import dev.rodeo.runner.batch.ThinkTime;
import dev.rodeo.runner.rating.Interval;
import dev.rodeo.runner.standings.Conduct;
import dev.rodeo.runner.standings.Ranked;
import dev.rodeo.runner.standings.Standings;
import dev.rodeo.runner.tournament.BotLimits;
import dev.rodeo.runner.tournament.Contestant;
import dev.rodeo.runner.tournament.Entry;
import dev.rodeo.runner.tournament.Field;
import dev.rodeo.runner.tournament.Game;
import dev.rodeo.runner.tournament.Pairing;
import dev.rodeo.runner.tournament.Program;
import dev.rodeo.runner.tournament.Secrets;
import dev.rodeo.runner.tournament.Settings;
import dev.rodeo.spi.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class HeatMapTest {
  @Test
  void poolsNeighboursInTheLargestField() {
    // One pair, in which the first bot wins both matches.
    PairTable sweep = new PairTable(ImmutableLongArray.of(1, 0, 0, 0, 0, 0, 0, 0, 0));
    Interval even = new Interval(0.5, 0, 1);
    Contestant contestant = new Contestant(Program.MISSING, ImmutableSortedMap.of(), false);
    List<Entry> entries = new ArrayList<>();
    ImmutableList.Builder<Ranked> ranked = ImmutableList.builder();
    ImmutableSortedMap.Builder<Pairing, PairTable> tables = ImmutableSortedMap.naturalOrder();
    for (int rank = 1; rank <= Field.MOST_BOTS; rank++) {
      Entry entry =
          new Entry("b" + (10_000 + rank), "", contestant, "", "", false, Optional.empty());
      entries.add(entry);
      ranked.add(
          new Ranked(
              rank,
              entry,
              sweep,
              even,
              even,
              false,
              new Conduct(ImmutableMap.of(), ThinkTime.NONE)));
      if (rank > 1) {
        tables.put(new Pairing("b10001", entry.label()), sweep);
      }
    }
    Settings settings =
        new Settings(
            new Game(Rules.parse("classic"), 100, Secrets.DEALT, "1"),
            2,
            OptionalLong.empty(),
            BotLimits.DEFAULT,
            Optional.empty(),
            false);
    HeatMap map =
        new HeatMap(
            new Standings(
                settings,
                new Field(entries),
                2,
                ranked.build(),
                ImmutableList.of(),
                tables.buildOrThrow(),
                ImmutableList.of()));

    assertThat(map.rows()).hasSize(200);
    assertThat(map.columns().get(1).name()).isEqualTo("b10011 and the next 9");
    assertThat(map.cell(0, 199).orElseThrow().matches()).isEqualTo(20);
    assertThat(map.cell(0, 199).orElseThrow().shade()).isEqualTo(8);
    assertThat(map.cell(199, 0).orElseThrow().shade()).isZero();
    assertThat(map.cell(0, 0)).isEmpty();
    assertThat(map.cell(1, 2)).isEmpty();
  }
}
