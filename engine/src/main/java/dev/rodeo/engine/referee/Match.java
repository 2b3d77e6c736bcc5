package dev.rodeo.engine.referee;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The referee of one match. It waits for the first player's secret, the second's, and then guesses
 * in turn. It calls no bot and reads no clock.
 */
public final class Match {
  private final Rules rules;
  private final int maxTurns;
  private final PlayerView first;
  private final PlayerView second;

  private Side pending = Side.FIRST;
  private boolean firstHasHit;
  private @Nullable MatchResult result;

  /**
   * Starts a match whose dealt secrets follow from the players' seeds. Its luck is not to be
   * trusted.
   */
  public Match(Rules rules, int maxTurns, long firstSeed, long secondSeed) {
    this(
        rules,
        maxTurns,
        firstSeed,
        secondSeed,
        side -> rules.randomCode(new SeededRandom(~(side == Side.FIRST ? firstSeed : secondSeed))));
  }

  /**
   * Starts one in which the dealer gives each side's secret, if that is to be {@linkplain #deal
   * dealt}. It must give the same one whenever it is asked.
   */
  public Match(
      Rules rules, int maxTurns, long firstSeed, long secondSeed, Function<Side, Code> dealer) {

    if (maxTurns < 1) {
      throw new IllegalArgumentException("maxTurns must be positive, but is " + maxTurns);
    }
    this.rules = rules;
    this.maxTurns = maxTurns;
    first = new PlayerView(rules, maxTurns, true, firstSeed);
    second = first.opposite(secondSeed);
    first.setDealer(() -> dealer.apply(Side.FIRST));
    second.setDealer(() -> dealer.apply(Side.SECOND));
  }

  public PlayerView view(Side side) {
    return side == Side.FIRST ? first : second;
  }

  /** Returns whose code is awaited. */
  public Side pending() {
    return pending;
  }

  public boolean isOver() {
    return result != null;
  }

  /**
   * Takes the pending secret or guess. An illegal one forfeits the match. A secret that comes this
   * way was chosen, so its owner knows it.
   */
  public void accept(@Nullable Code code) {
    requireNotOver();
    boolean isSecret = !second.hasSecret();
    if (code == null || !(isSecret ? rules.isValid(code) : rules.isValidGuess(code))) {
      Reason reason = isSecret ? Reason.ILLEGAL_SECRET : Reason.ILLEGAL_GUESS;
      forfeit(new Fault(reason, IllegalCodes.explain(rules, code)));
      return;
    }
    if (isSecret) {
      view(pending).setSecret(code);
      view(pending).markSecretKnown();
    } else {
      answer(code);
    }
    pending = pending.other();
  }

  /** Draws the pending secret, in the place of its player. */
  public void deal() {
    requireNotOver();
    if (second.hasSecret()) {
      throw new IllegalStateException("both secrets are set");
    }
    view(pending).setSecret(view(pending).secretOrDeal());
    pending = pending.other();
  }

  /** Ends the match as a loss for the player whose code is awaited. */
  public void forfeit(Fault fault) {
    requireNotOver();
    end(pending.other(), fault.reason(), fault);
  }

  public MatchResult result() {
    if (result == null) {
      throw new IllegalStateException("the match is not over");
    }
    return result;
  }

  private void answer(Code guess) {
    PlayerView opponent = view(pending.other());
    Turn turn = new Turn(guess, rules.score(opponent.secret(), guess));
    view(pending).addMyTurn(turn);

    boolean hit = turn.feedback().bulls() == rules.length();
    if (pending == Side.FIRST) {
      firstHasHit = hit;
      if (hit && !rules.equalTurns()) {
        end(Side.FIRST, Reason.SOLVED, null);
      }
    } else if (hit) {
      end(firstHasHit ? null : Side.SECOND, Reason.SOLVED, null);
    } else if (firstHasHit) {
      end(Side.FIRST, Reason.SOLVED, null);
    } else if (second.myTurns().size() == maxTurns) {
      end(null, Reason.TURN_LIMIT, null);
    }
  }

  private void end(@Nullable Side winner, Reason reason, @Nullable Fault fault) {
    result =
        new MatchResult(
            winner,
            reason,
            fault,
            first.hasSecret() ? first.secret() : null,
            second.hasSecret() ? second.secret() : null,
            first.myTurns(),
            second.myTurns(),
            second.turnsBeforeSecretKnown(),
            first.turnsBeforeSecretKnown());
  }

  private void requireNotOver() {
    if (isOver()) {
      throw new IllegalStateException("the match is over");
    }
  }
}
