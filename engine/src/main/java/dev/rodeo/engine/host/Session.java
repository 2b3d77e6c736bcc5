package dev.rodeo.engine.host;

import static java.util.Objects.requireNonNull;

import dev.rodeo.engine.plugin.PluginBot;
import dev.rodeo.engine.plugin.StartRequest;
import dev.rodeo.engine.plugin.Startup;
import dev.rodeo.engine.protocol.Protocol;
import dev.rodeo.engine.protocol.Words;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.Move;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reason;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the runner's lines into calls of the bot, and what those return into answers. */
final class Session {
  /** The runner logs only a bot's first faults, so later traces would be sent for nothing. */
  private static final int MAX_TRACES = 100;

  private record Place(PlayerView view, Seat seat) {}

  private final PluginBot bot;
  private final boolean prepare;
  private final Answers answers;
  private final Witness witness;
  private final Map<String, String> parameters = new TreeMap<>();
  private final Map<String, Place> places = new HashMap<>();
  private @Nullable Rules rules;
  private int tracesSent;

  Session(PluginBot bot, boolean prepare, Answers answers, Witness witness) {
    this.bot = bot;
    this.prepare = prepare;
    this.answers = answers;
    this.witness = witness;
  }

  void serve(BufferedReader input) throws IOException {
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      Words words = new Words(line);
      switch (words.next()) {
        case Protocol.PARAMETER -> parameters.put(words.next(), words.rest());
        case Protocol.RULES -> startBot(Rules.parse(words.next()));
        case Protocol.START -> startMatch(words);
        case Protocol.SECRET -> place(words.next()).view().setSecret(Code.parse(words.next()));
        case Protocol.ANSWER -> place(words.next()).view().addMyTurn(turn(words));
        case Protocol.OPPONENT -> place(words.next()).view().addOpponentTurn(turn(words));
        case Protocol.CHOOSE, Protocol.GUESS -> move(words.next());
        case Protocol.END -> end(words.next(), words.next());
        default -> {}
      }
    }
  }

  private void startBot(Rules chosen) {
    rules = chosen;
    witness.startBegins();
    Startup startup =
        bot.start(new StartRequest(Collections.unmodifiableMap(parameters), chosen, prepare));
    witness.callEnds();
    answers.sendText(Protocol.NAME, startup.info().name());
    answers.sendText(Protocol.BOT_VERSION, startup.info().version());
    answers.sendText(Protocol.DESCRIPTION, startup.info().description());
    if (startup.info().interleaves()) {
      answers.send(Protocol.INTERLEAVE);
    }
    if (startup.fault().isPresent()) {
      sendFault(Protocol.ERROR, startup.fault().get());
      return;
    }
    for (String key : parameters.keySet()) {
      answers.sendText(Protocol.ACCEPT, key);
    }
    answers.send(startup.supported() ? Protocol.READY : Protocol.UNSUPPORTED);
  }

  private void startMatch(Words words) {
    String id = words.next();
    boolean movesFirst = words.next().equals("first");
    long seed = Long.parseLong(words.next());
    int maxTurns = Integer.parseInt(words.next());
    PlayerView view = new PlayerView(requireNonNull(rules), maxTurns, movesFirst, seed);
    places.put(id, new Place(view, bot.sit(view)));
  }

  private void move(String id) {
    witness.moveBegins();
    Reply reply = place(id).seat().move();
    witness.callEnds();
    if (reply instanceof Move move) {
      answers.send(Protocol.PLAY + " " + id + (move.code() == null ? "" : " " + move.code()));
    } else {
      sendFault(Protocol.ERROR + " " + id, (Fault) reply);
    }
  }

  private void end(String id, String outcome) {
    witness.moveBegins();
    Optional<Fault> fault =
        place(id).seat().leave(Outcome.valueOf(outcome.toUpperCase(Locale.ROOT)));
    witness.callEnds();
    places.remove(id);
    if (fault.isPresent()) {
      sendFault(Protocol.ERROR + " " + id, fault.get());
    } else {
      answers.send(Protocol.DONE + " " + id);
    }
  }

  private void sendFault(String start, Fault fault) {
    if (tracesSent < MAX_TRACES) {
      tracesSent++;
      answers.sendTrace(fault.trace());
    }
    if (fault.reason() == Reason.MEMORY) {
      answers.sendOutOfMemory();
    } else {
      answers.sendText(start, fault.detail());
    }
  }

  private Place place(String id) {
    return requireNonNull(places.get(id), "no such match");
  }

  private static Turn turn(Words words) {
    Code guess = Code.parse(words.next());
    int bulls = Integer.parseInt(words.next());
    return new Turn(guess, new Feedback(bulls, Integer.parseInt(words.next())));
  }
}
