package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * One player guessing at one secret, alone or beside a recorded opponent. An illegal guess fails
 * the test.
 */
final class SoloMatch implements MatchView {
  private final Rules rules;
  private final Player player;
  private final Code secret;
  private final Random random;
  private final List<Turn> turns = new ArrayList<>();
  private Code mySecret;
  private List<Turn> opponentTurns = List.of();
  private boolean movesFirst = true;

  SoloMatch(Rules rules, Player player, Code secret, long seed) {
    this.rules = rules;
    this.player = player;
    this.secret = secret;
    mySecret = rules.randomCode(new Random(0));
    // Random's first draws are alike for neighbouring seeds.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** Makes a match whose secret follows from the seed. */
  static SoloMatch seeded(Rules rules, Player player, long seed) {
    return new SoloMatch(rules, player, rules.randomCode(new SplittableRandom(~seed)), seed);
  }

  /** Shows the player an opponent's finished match, one turn at a time. */
  SoloMatch against(SoloMatch opponent, boolean first) {
    mySecret = opponent.secret;
    opponentTurns = opponent.myTurns();
    movesFirst = first;
    return this;
  }

  /** Plays until either side has hit, and returns whether this one did. */
  boolean winsRace() {
    while (!isOver() && opponentTurns().size() < opponentTurns.size()) {
      move();
    }
    return isSolved();
  }

  void move() {
    Code guess = player.guess(this);
    if (!rules.isValid(guess)) {
      throw new AssertionError(guess + " is illegal in " + rules + ", after " + turns);
    }
    turns.add(new Turn(guess, rules.score(secret, guess)));
  }

  SoloMatch playOut() {
    while (!isOver()) {
      move();
    }
    return this;
  }

  boolean isSolved() {
    return !turns.isEmpty() && turns.get(turns.size() - 1).guess().equals(secret);
  }

  boolean isOver() {
    return isSolved() || turns.size() == maxTurns();
  }

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public Random random() {
    return random;
  }

  @Override
  public boolean movesFirst() {
    return movesFirst;
  }

  @Override
  public int maxTurns() {
    return 100;
  }

  @Override
  public Code mySecret() {
    return mySecret;
  }

  @Override
  public List<Turn> myTurns() {
    return Collections.unmodifiableList(turns);
  }

  @Override
  public List<Turn> opponentTurns() {
    int made = turns.size() + (movesFirst ? 0 : 1);
    return opponentTurns.subList(0, Math.min(made, opponentTurns.size()));
  }

  @Override
  public Optional<Turn> lastTurn() {
    return turns.isEmpty() ? Optional.empty() : Optional.of(turns.get(turns.size() - 1));
  }
}
