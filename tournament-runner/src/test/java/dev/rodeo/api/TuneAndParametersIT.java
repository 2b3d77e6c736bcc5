package dev.rodeo.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.Candidates;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TuneAndParametersIT {
  /** It opens with so many useless guesses. */
  private static final class Slow implements Bot {
    private int waits = 3;

    @Override
    public String name() {
      return "slow";
    }

    @Override
    public void configure(Map<String, String> parameters) {
      waits = Integer.parseInt(parameters.getOrDefault("waits", "3"));
    }

    @Override
    public Player newPlayer() {
      return match ->
          !match.myTurns().isEmpty() && match.myTurns().size() <= waits
              ? match.myTurns().get(0).guess()
              : Candidates.consistentWith(match).first();
    }
  }

  @Test
  void anObjectGetsItsParameters() {
    try (Rodeo rodeo = Rodeo.open()) {
      Standings standings =
          rodeo
              .tournament()
              .enter("plain", Slow::new)
              .enter("quick@waits=0", Slow::new)
              .rules(Rules.parse("3x6"))
              .matches(100)
              .seed("1")
              .play();

      assertThat(standings.bot("quick@waits=0").score().low()).isGreaterThan(0.7);
    }
  }

  @Test
  void anObjectCanBeTuned() {
    try (Rodeo rodeo = Rodeo.open()) {
      TuneResult result =
          rodeo
              .tune()
              .enter("slow@waits=0..5", Slow::new)
              .rules(Rules.parse("3x6"))
              .maxMatches(4000)
              .seed("1")
              .play();

      assertThat(result.parameters()).containsExactly(Map.entry("waits", "0"));
      assertThat(result.isBetter()).isTrue();
    }
  }
}
