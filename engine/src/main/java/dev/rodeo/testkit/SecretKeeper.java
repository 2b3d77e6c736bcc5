package dev.rodeo.testkit;

import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.Match;
import dev.rodeo.engine.referee.Move;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.RunningBot;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Outcome;
import java.util.Optional;

/** A second player that holds a given secret, and peeks at the other's so as never to hit it. */
record SecretKeeper(Code secret, Match match) implements RunningBot {
  @Override
  public Seat sit(PlayerView view) {
    return new Seat() {
      @Override
      public Reply move() {
        return new Move(view.hasSecret() ? miss(view) : secret);
      }

      @Override
      public Optional<Fault> leave(Outcome outcome) {
        return Optional.empty();
      }
    };
  }

  private Code miss(PlayerView view) {
    Code target = match.view(Side.FIRST).mySecret();
    Code guess;
    do {
      guess = view.rules().randomCode(view.random());
    } while (guess.equals(target) && view.rules().codeCount() > 1);
    return guess;
  }
}
