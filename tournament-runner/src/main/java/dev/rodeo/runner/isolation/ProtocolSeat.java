package dev.rodeo.runner.isolation;

import dev.rodeo.engine.protocol.Protocol;
import dev.rodeo.engine.protocol.Words;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.Move;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reason;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.runner.text.SafeText;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Turn;
import java.util.Locale;
import java.util.Optional;

/** A process's place in a match. With each question it sends what has happened since the last. */
final class ProtocolSeat implements Seat {
  private final Conversation conversation;
  private final String id;
  private final PlayerView view;
  private boolean toldStart;
  private boolean toldSecret;
  private int toldGuesses;
  private boolean announced;

  ProtocolSeat(Conversation conversation, String id, PlayerView view) {
    this.conversation = conversation;
    this.id = id;
    this.view = view;
  }

  @Override
  public void announceMove() {
    if (!announced) {
      catchUp();
      conversation.tell(moveVerb(), id);
      announced = true;
    }
  }

  @Override
  public void announceLeave(Outcome outcome) {
    if (!announced) {
      catchUp();
      // Answered, so that a fault in hearing it is not taken for one in the next match.
      conversation.tell(Protocol.END, id, outcome.name().toLowerCase(Locale.ROOT));
      announced = true;
    }
  }

  @Override
  public Reply move() {
    announceMove();
    announced = false;
    conversation.await(moveVerb());
    try {
      String code = answer(Protocol.PLAY, "\"play ID CODE\"").next();
      return new Move(code.isEmpty() ? null : Code.parse(code));
    } catch (IllegalArgumentException notACode) {
      Reason reason = view.hasSecret() ? Reason.ILLEGAL_GUESS : Reason.ILLEGAL_SECRET;
      return new Fault(reason, SafeText.line(String.valueOf(notACode.getMessage()), 200));
    } catch (Conversation.Failure failure) {
      return failure.fault();
    }
  }

  @Override
  public Optional<Fault> leave(Outcome outcome) {
    announceLeave(outcome);
    conversation.await(Protocol.END);
    try {
      answer(Protocol.DONE, "\"done ID\"");
      return Optional.empty();
    } catch (Conversation.Failure failure) {
      return Optional.of(failure.fault());
    }
  }

  private String moveVerb() {
    return view.hasSecret() ? Protocol.GUESS : Protocol.CHOOSE;
  }

  /** Returns the answer's words after the verb and the id. */
  private Words answer(String expectedVerb, String form) throws Conversation.Failure {
    Words words = conversation.hear();
    String verb = words.next();
    if (words.next().equals(id)) {
      if (verb.equals(expectedVerb)) {
        return words;
      }
      if (verb.equals(Protocol.ERROR)) {
        throw conversation.fail(Reason.EXCEPTION, words.rest());
      }
    }
    throw conversation.garbage(form);
  }

  private void catchUp() {
    if (!toldStart) {
      toldStart = true;
      conversation.tell(
          Protocol.START, id, view.movesFirst() ? "first" : "second", view.seed(), view.maxTurns());
    }
    if (!toldSecret && view.hasSecret()) {
      toldSecret = true;
      conversation.tell(Protocol.SECRET, id, view.mySecret());
    }
    for (; toldGuesses < view.guessesMade(); toldGuesses++) {
      Turn turn = view.turn(toldGuesses);
      conversation.tell(
          view.isMine(toldGuesses) ? Protocol.ANSWER : Protocol.OPPONENT,
          id,
          turn.guess(),
          turn.feedback().bulls(),
          turn.feedback().cows());
    }
  }
}
