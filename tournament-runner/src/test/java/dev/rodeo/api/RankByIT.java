package dev.rodeo.api;

import static java.util.Comparator.reverseOrder;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RankByIT {
  @AutoClose private final Rodeo rodeo = Rodeo.open();

  /** Among equal bots the order is mostly luck, so the two figures give different ones. */
  private TournamentBuilder equalBots() {
    TournamentBuilder tournament = Samples.small(rodeo);
    List.of("a", "b", "c", "d", "e").forEach(label -> tournament.enter(label, Samples::strong));
    return tournament;
  }

  @Test
  void ranksAndEloFollowSkillUnlessTheScoreIsAskedFor() {
    List<Standing> bySkill = equalBots().play().bots();
    List<Standing> byScore = equalBots().rankBy(RankBy.SCORE).play().bots();

    assertThat(bySkill).map(bot -> bot.skill().value()).isSortedAccordingTo(reverseOrder());
    assertThat(bySkill).map(bot -> bot.elo().value()).isSortedAccordingTo(reverseOrder());
    assertThat(byScore).map(bot -> bot.score().value()).isSortedAccordingTo(reverseOrder());
    assertThat(byScore).map(bot -> bot.elo().value()).isSortedAccordingTo(reverseOrder());
    assertThat(byScore)
        .map(Standing::label)
        .isNotEqualTo(Lists.transform(bySkill, Standing::label));
  }
}
