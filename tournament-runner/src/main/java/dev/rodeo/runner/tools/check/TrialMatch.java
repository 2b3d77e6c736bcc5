package dev.rodeo.runner.tools.check;

import dev.rodeo.engine.referee.Match;
import dev.rodeo.engine.referee.MatchDriver;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.Move;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.RunningBot;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.engine.referee.StandIn;
import dev.rodeo.runner.model.Game;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import java.util.Optional;

/**
 * A match in progress between a bot and the sparring partner, which guesses at random and misses on
 * purpose until it is its turn to win. It goes a move at a time, so that several can be mixed.
 */
final class TrialMatch {
  private final Trial trial;
  private final Match match;
  private final PlayerView own;
  private final PlayerView partner;
  private final Seat seat;

  TrialMatch(Trial trial, Game game, RunningBot bot) {
    this.trial = trial;
    match = trial.match(game);
    own = match.view(trial.side());
    partner = match.view(trial.side().other());
    seat = bot.sit(own);
  }

  /**
   * Plays one move, and returns the match if that ended it.
   *
   * @param hurry whether the partner should win as soon as the bot has made a guess
   */
  Optional<PlayedTrial> step(boolean hurry) {
    Reply reply = match.pending() == trial.side() ? seat.move() : new Move(partnersCode(hurry));
    MatchDriver.apply(match, reply);
    if (!match.isOver()) {
      return Optional.empty();
    }
    MatchResult result = match.result();
    return Optional.of(
        new PlayedTrial(
            match.view(trial.side()).rules(),
            trial,
            result,
            seat.leave(result.outcome(trial.side()))));
  }

  private Code partnersCode(boolean hurry) {
    Rules rules = partner.rules();
    if (!partner.hasSecret()) {
      return rules.randomCode(partner.random());
    }
    if (partner.myTurns().size() + 1 >= trial.losesOnTurn()
        || (hurry && !own.myTurns().isEmpty())) {
      return own.secret();
    }
    return StandIn.miss(rules, own.secret(), partner.random());
  }
}
