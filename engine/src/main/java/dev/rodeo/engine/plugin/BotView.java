package dev.rodeo.engine.plugin;

import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.SeededRandom;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The view that a Java bot is handed. Reflection on its methods and fields reaches the secret only
 * through {@link #mySecret}, which tells the referee.
 */
final class BotView implements MatchView {
  private final Rules rules;
  private final int maxTurns;
  private final boolean movesFirst;
  private final long seed;
  private final List<Turn> myTurns;
  private final List<Turn> opponentTurns;
  private final Function<BotView, Code> secret;
  private final Function<BotView, Optional<Duration>> moveTime;
  private final Function<BotView, Optional<Duration>> timeLeft;
  private @Nullable Random random;

  BotView(PlayerView view) {
    rules = view.rules();
    maxTurns = view.maxTurns();
    movesFirst = view.movesFirst();
    seed = view.seed();
    myTurns = view.myTurns();
    opponentTurns = view.opponentTurns();
    secret = hidden(unused -> view.mySecret());
    moveTime = hidden(unused -> view.moveTime());
    timeLeft = hidden(unused -> view.timeLeft());
  }

  /** Wraps a function, and so what it captures, in a JDK class, whose fields are closed. */
  private static <T> Function<BotView, T> hidden(Function<BotView, T> function) {
    return function.andThen(Function.identity());
  }

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public Random random() {
    if (random == null) {
      random = new SeededRandom(seed);
    }
    return random;
  }

  @Override
  public boolean movesFirst() {
    return movesFirst;
  }

  @Override
  public int maxTurns() {
    return maxTurns;
  }

  @Override
  public Code mySecret() {
    return secret.apply(this);
  }

  @Override
  public List<Turn> myTurns() {
    return myTurns;
  }

  @Override
  public List<Turn> opponentTurns() {
    return opponentTurns;
  }

  @Override
  public Optional<Turn> lastTurn() {
    return myTurns.isEmpty() ? Optional.empty() : Optional.of(myTurns.get(myTurns.size() - 1));
  }

  @Override
  public Optional<Duration> moveTime() {
    return moveTime.apply(this);
  }

  @Override
  public Optional<Duration> timeLeft() {
    return timeLeft.apply(this);
  }
}
