package dev.rodeo.runner.tournament.learning;

import dev.rodeo.engine.referee.Deal;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.Match;
import dev.rodeo.engine.referee.Move;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.runner.bot.BotCopy;
import dev.rodeo.runner.bot.isolation.BotPool;
import dev.rodeo.runner.bot.isolation.Launcher;
import dev.rodeo.runner.bot.log.LogBuffer;
import dev.rodeo.runner.model.Entry;
import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Game;
import dev.rodeo.runner.model.Secrets;
import dev.rodeo.runner.model.play.RecordedMatch;
import dev.rodeo.runner.results.steps.Steps;
import dev.rodeo.runner.support.failure.StopSignal;
import dev.rodeo.runner.tournament.batch.Draws;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Takes fresh copies of one bot through matches that it has played. Its opponents are not needed.
 */
record Replayer(Entry entry, Field field, Game game, Launcher launcher, StopSignal stop) {
  /**
   * Returns, for each match in turn, where a fresh copy first departed from it: the empty string if
   * nowhere. The list ends early if the time is up, or if the copy breaks down.
   */
  List<String> departures(List<RecordedMatch> matches, Duration time) {
    List<String> departures = new ArrayList<>();
    try (BotPool pool = new BotPool(launcher, game.rules(), 1, LogBuffer::new);
        BotCopy copy = pool.borrow(entry)) {
      long deadline = System.nanoTime() + time.toNanos();
      for (RecordedMatch match : matches) {
        stop.check();
        String departure = departure(copy, match);
        if (copy.breakdown().isPresent()) {
          break;
        }
        departures.add(departure);
        if (System.nanoTime() - deadline > 0
            && departures.size() >= LearningCheck.FEWEST_DEPARTURES) {
          break;
        }
      }
    }
    return departures;
  }

  private String departure(BotCopy copy, RecordedMatch record) {
    Match match =
        new Draws(game, field.entry(record.pairing().one()), field.entry(record.pairing().other()))
            .match(record.number());
    Side side = record.first().equals(entry.label()) ? Side.FIRST : Side.SECOND;
    List<Code> codes = new ArrayList<>();
    if (game.secrets() == Secrets.CHOSEN) {
      Collections.addAll(
          codes,
          game.rules().parseCode(record.firstSecret()),
          game.rules().parseCode(record.secondSecret()));
    }
    Steps.turns(record, game.rules()).forEach(turn -> codes.add(turn.guess()));
    Seat seat = copy.sit(match.view(side));
    for (int index = 0; index < codes.size(); index++) {
      if (match.pending() == side) {
        Reply reply = seat.move();
        if (reply instanceof Deal && !match.view(side).secretOrDeal().equals(codes.get(index))) {
          // It chose this secret then, as all Java bots did before 2.0, so its stream has moved and
          // the guesses cannot be compared.
          seat.leave(Outcome.LOSS);
          return "";
        }
        if (!(reply instanceof Deal) && !reply.equals(new Move(codes.get(index)))) {
          seat.leave(Outcome.LOSS);
          return index + " " + (reply instanceof Fault fault ? fault.reason() : reply);
        }
      }
      match.accept(codes.get(index));
    }
    seat.leave(match.result().outcome(side));
    return "";
  }
}
