package dev.rodeo.engine.referee;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.engine.plugin.PluginBot;
import dev.rodeo.engine.plugin.StartRequest;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchSetup;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class MatchDriverTest {
  private static final Rules RULES = Rules.parse("classic");
  private static final Code SECRET = Code.parse("0123");

  private final List<String> calls = new ArrayList<>();

  private RunningBot bot(String name, Supplier<Code> guesses) {
    Player player =
        new Player() {
          @Override
          public Code chooseSecret(MatchSetup match) {
            calls.add(name + " chooses");
            return SECRET;
          }

          @Override
          public Code guess(MatchView match) {
            calls.add(name + " guesses");
            return guesses.get();
          }

          @Override
          public void matchEnded(MatchView match, Outcome outcome) {
            calls.add(name + " " + outcome);
            throw new IllegalStateException("too late to matter");
          }
        };
    Bot bot =
        new Bot() {
          @Override
          public String name() {
            return name;
          }

          @Override
          public Player newPlayer() {
            return player;
          }
        };
    PluginBot running = new PluginBot(getClass().getClassLoader(), () -> bot);
    assertThat(running.start(new StartRequest(Map.of(), RULES, true)).supported()).isTrue();
    return running;
  }

  @Test
  void asksInTurnAndTellsBothTheOutcome() {
    MatchResult result =
        MatchDriver.play(
            new Match(RULES, 9, 1, 2), bot("a", () -> Code.parse("4567")), bot("b", () -> SECRET));
    assertThat(result.winner()).isEqualTo(Side.SECOND);
    assertThat(calls)
        .containsExactly("a chooses", "b chooses", "a guesses", "b guesses", "a LOSS", "b WIN");
  }

  @Test
  void asksForNoSecretThatWasDealt() {
    Match match = new Match(RULES, 9, 1, 2);
    match.accept(SECRET);
    match.accept(SECRET);
    MatchDriver.play(match, bot("a", () -> SECRET), bot("b", () -> SECRET));
    assertThat(calls).containsExactly("a guesses", "a WIN", "b LOSS");
  }

  @Test
  void evenAnErrorIsOnlyAForfeit() {
    Supplier<Code> overflows =
        () -> {
          throw new StackOverflowError("deep");
        };
    MatchResult result =
        MatchDriver.play(new Match(RULES, 9, 1, 2), bot("a", overflows), bot("b", () -> SECRET));
    assertThat(result.winner()).isEqualTo(Side.SECOND);
    assertThat(result.reason()).isEqualTo(Reason.EXCEPTION);
    assertThat(result.fault().detail()).isEqualTo("threw java.lang.StackOverflowError: deep");
  }
}
