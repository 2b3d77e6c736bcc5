package dev.rodeo.engine.referee;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One side of a match, as the referee and that side's seat know it. A bot is never handed this, as
 * {@link #secret} would tell it the secret unnoticed.
 */
public final class PlayerView implements MatchView {
  private Rules rules;
  private final int maxTurns;
  private final boolean movesFirst;
  private final long seed;
  private final TurnList myTurns;
  private final TurnList opponentTurns;
  private @Nullable Random random;
  private @Nullable Code secret;
  private boolean hasSecret;

  /** How many guesses the opponent had made when this player came to know its secret. */
  private int knownSince = Integer.MAX_VALUE;

  private @Nullable Runnable onKnown;
  private @Nullable Supplier<Code> dealer;
  private @Nullable PlayerClock clock;

  public PlayerView(Rules rules, int maxTurns, boolean movesFirst, long seed) {
    this(rules, maxTurns, movesFirst, seed, new TurnList(), new TurnList());
  }

  private PlayerView(
      Rules rules,
      int maxTurns,
      boolean movesFirst,
      long seed,
      TurnList myTurns,
      TurnList opponentTurns) {
    this.myTurns = myTurns;
    this.opponentTurns = opponentTurns;
    this.rules = rules;
    this.maxTurns = maxTurns;
    this.movesFirst = movesFirst;
    this.seed = seed;
  }

  /** Returns the opponent's view. A turn that is added to either is seen in both. */
  PlayerView opposite(long opponentsSeed) {
    return new PlayerView(rules, maxTurns, !movesFirst, opponentsSeed, opponentTurns, myTurns);
  }

  /** Returns the seed of {@link #random}, from which another process makes the same stream. */
  public long seed() {
    return seed;
  }

  public boolean hasSecret() {
    return hasSecret;
  }

  public void setSecret(Code secret) {
    this.secret = secret;
    hasSecret = true;
  }

  /** Says that a secret has been dealt, which this view is given only when the player asks. */
  public void withholdSecret() {
    hasSecret = true;
  }

  void setDealer(Supplier<Code> dealer) {
    this.dealer = dealer;
  }

  /** Returns the secret, or while there is none, the one that would be dealt. */
  public Code secretOrDeal() {
    return secret == null && dealer != null ? dealer.get() : secret();
  }

  /** Returns whether {@link #secret} can be called. */
  public boolean holdsSecret() {
    return secret != null;
  }

  /** Returns the secret for Rodeo's own use, which does not count as the player's knowing it. */
  public Code secret() {
    if (secret == null) {
      throw new IllegalStateException("the secret has not been chosen yet");
    }
    return secret;
  }

  /** Notes that the player knows its secret from now on: it has looked, been told, or chosen. */
  public synchronized void markSecretKnown() {
    if (knownSince == Integer.MAX_VALUE) {
      knownSince = opponentTurns.size();
      if (onKnown != null) {
        onKnown.run();
      }
    }
  }

  /** Sets what is done when the secret is first marked as known. That must fetch a withheld one. */
  public void whenSecretKnown(Runnable action) {
    onKnown = action;
  }

  /**
   * Returns how many of the opponent's guesses were answered before this player knew its secret.
   */
  int turnsBeforeSecretKnown() {
    return Math.min(knownSince, opponentTurns.size());
  }

  public void addMyTurn(Turn turn) {
    myTurns.append(turn);
  }

  public void addOpponentTurn(Turn turn) {
    opponentTurns.append(turn);
  }

  /** Shows the player the same game under another spelling. */
  public void showRules(Rules spelled) {
    rules = spelled;
  }

  public void setClock(PlayerClock clock) {
    this.clock = clock;
  }

  /** Returns null if the clock is off. */
  public @Nullable PlayerClock clock() {
    return clock;
  }

  /** Returns how many guesses both players have made. */
  public int guessesMade() {
    return myTurns.size() + opponentTurns.size();
  }

  /** Returns whether a guess, counted from 0 in the order of play, is this player's. */
  public boolean isMine(int guess) {
    return (guess % 2 == 0) == movesFirst;
  }

  /** Returns a guess, counted from 0 in the order of play, with its answer. */
  public Turn turn(int guess) {
    return (isMine(guess) ? myTurns : opponentTurns).get(guess / 2);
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
    if (hasSecret) {
      markSecretKnown();
    }
    return secret();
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
    return Optional.ofNullable(clock).map(running -> Duration.ofNanos(running.moveNanos()));
  }

  @Override
  public Optional<Duration> timeLeft() {
    return Optional.ofNullable(clock)
        .map(
            running ->
                Duration.ofNanos(
                    Math.max(
                        0, running.allowedNanos() - running.takenNanos() - PlayerClock.ALLOWANCE)));
  }
}
