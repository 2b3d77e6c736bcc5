package dev.rodeo.runner.isolation;

import com.google.common.collect.ImmutableSet;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rodeo.engine.plugin.Faults;
import dev.rodeo.engine.protocol.Protocol;
import dev.rodeo.engine.protocol.Words;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.Reason;
import dev.rodeo.runner.failure.CannotFinishException;
import dev.rodeo.runner.process.ChildProcess;
import dev.rodeo.runner.process.EndlessLineException;
import dev.rodeo.runner.text.SafeText;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** Questions to a bot's process and its answers. Whatever goes wrong on the way becomes a fault. */
final class Conversation {
  private static final int MOST_TRACE = 16_000;
  private static final int MOST_QUOTED = 200;

  /** Exit statuses after SIGHUP, SIGINT and SIGTERM, which may have been sent to the runner too. */
  private static final ImmutableSet<Integer> SHUTDOWN_STATUSES = ImmutableSet.of(129, 130, 143);

  private static final Duration SHUTDOWN_WAIT = Duration.ofMillis(300);

  /** Ends a question without an answer. It never leaves this package. */
  static final class Failure extends Exception {
    private final Fault fault;

    private Failure(Fault fault) {
      super(null, null, false, false);
      this.fault = fault;
    }

    Fault fault() {
      return fault;
    }
  }

  private final ChildProcess child;
  private final ProcessGuard guard;
  private final UnaryOperator<String> withoutPaths;
  private final StringBuilder unsent = new StringBuilder();
  private final StringBuilder trace = new StringBuilder();
  private final boolean isHost;
  private boolean awaitsHost;
  private String question = "";
  private String line = "";

  /**
   * Begins a conversation.
   *
   * @param isHost whether the process is our own child JVM
   * @param withoutPaths takes temporary paths out of a detail, which must be the same on every run
   */
  Conversation(
      ChildProcess child, ProcessGuard guard, boolean isHost, UnaryOperator<String> withoutPaths) {
    this.child = child;
    this.guard = guard;
    this.withoutPaths = withoutPaths;
    this.isHost = isHost;
    awaitsHost = isHost;
  }

  /** Adds a line to those that go when an answer is next awaited. */
  void tell(String verb, Object... words) {
    unsent.append(verb);
    for (Object word : words) {
      unsent.append(' ').append(word);
    }
    unsent.append('\n');
  }

  /**
   * Begins to wait for the answer to a question that has been told. Whatever is unsent goes now.
   */
  void await(String verb) {
    question = verb;
    trace.setLength(0);
    if (!unsent.isEmpty()) {
      child.send(unsent);
      unsent.setLength(0);
    }
  }

  /** Returns the next line that says something. */
  Words hear() throws Failure {
    while (true) {
      line = readLine();
      Words words = new Words(line);
      String verb = words.next();
      if (verb.equals(Protocol.TRACE)) {
        if (trace.length() < MOST_TRACE) {
          trace.append(words.rest()).append('\n');
        }
      } else if (verb.equals(Protocol.MEMORY)) {
        throw fail(Reason.MEMORY, Faults.OUT_OF_MEMORY.detail());
      } else if (awaitsHost && verb.equals(Protocol.HOST)) {
        awaitsHost = false;
      } else if (!verb.isEmpty()) {
        if (guard.verdict().equals(Optional.of(Reason.TIME))) {
          throw late("its answer to \"" + question + "\" came only after the deadline");
        }
        return words.rewound();
      }
    }
  }

  /** Returns the failure for a last line that does not answer the question. */
  Failure garbage(String expected) {
    return fail(
        Reason.PROTOCOL,
        "answered \""
            + question
            + "\" with \""
            + SafeText.line(line, MOST_QUOTED)
            + "\" instead of "
            + expected
            + ". Standard output is for the protocol alone: print to standard error");
  }

  Failure fail(Reason reason, String detail) {
    return new Failure(
        new Fault(reason, withoutPaths.apply(detail), withoutPaths.apply(trace.toString())));
  }

  /** From outside, a program that holds its answer back looks the same as a slow one. */
  private Failure late(String detail) {
    String hint =
        ". If it had printed one in time, it must end each line and flush standard output";
    return fail(Reason.TIME, isHost ? detail : detail + hint);
  }

  private String readLine() throws Failure {
    String read;
    try {
      read = child.readLine();
    } catch (EndlessLineException e) {
      throw fail(
          Reason.PROTOCOL,
          "sent a line of more than "
              + Protocol.MAX_LINE
              + " bytes. End each answer with a line feed");
    }
    if (read == null) {
      throw silence();
    }
    return read;
  }

  private Failure silence() {
    Reason verdict = guard.verdict().orElse(Reason.CRASH);
    if (verdict == Reason.TIME) {
      return late("it sent no answer to \"" + question + "\"");
    }
    if (verdict == Reason.MEMORY) {
      return fail(verdict, Faults.OUT_OF_MEMORY.detail());
    }
    OptionalInt status = child.awaitExit();
    if (status.isPresent() && SHUTDOWN_STATUSES.contains(status.getAsInt())) {
      // Gives the runner's own shutdown time to begin, after which no fault is scored.
      Uninterruptibles.sleepUninterruptibly(SHUTDOWN_WAIT);
    }
    String errors = child.lastErrors().strip();
    if (awaitsHost) {
      throw new CannotFinishException("a JVM for a bot failed to start: " + errors);
    }
    String detail =
        status.isPresent() ? "exited with status " + status.getAsInt() : "closed its output";
    detail += " instead of answering \"" + question + "\"";
    if (!errors.isEmpty()) {
      trace.append("The end of its standard error:\n").append(errors).append('\n');
      detail +=
          "; it last printed: "
              + SafeText.line(errors.substring(errors.lastIndexOf('\n') + 1), MOST_QUOTED);
    }
    return fail(Reason.CRASH, detail);
  }
}
