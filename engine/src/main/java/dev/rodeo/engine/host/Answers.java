package dev.rodeo.engine.host;

import dev.rodeo.engine.protocol.LineReader;
import dev.rodeo.engine.protocol.LineWriter;
import dev.rodeo.engine.protocol.Protocol;
import dev.rodeo.spi.Code;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes whole lines to the runner, from any thread. Quick answers to questions that came together
 * go out together.
 */
final class Answers {
  /** No character takes more than three bytes, so this many fit on a line. */
  private static final int MAX_CHARACTERS = Protocol.MAX_LINE / 4;

  /**
   * The runner times a move by when its answer comes, so none is kept back for longer than this.
   */
  private static final long LONGEST_WAIT_NANOS = 1_000_000;

  private final LineWriter lines;
  private long waitingSince = System.nanoTime();

  Answers(OutputStream output) {
    lines =
        new LineWriter(
            (bytes, offset, length) -> {
              try {
                output.write(bytes, offset, length);
              } catch (IOException runnerIsGone) {
                Runtime.getRuntime().halt(0);
              }
            });
  }

  /** Returns a source of questions that sends all answers before it waits for more. */
  LineReader.Source sendingBeforeEachWait(InputStream questions) {
    return (bytes, offset, length) -> {
      flush();
      int count = questions.read(bytes, offset, length);
      restartWait();
      return count;
    };
  }

  /** Sends a line of one word at once. That needs no memory. */
  synchronized void say(String verb) {
    lines.verb(verb).end();
    flush();
  }

  /** Adds a line of a verb and the bot's own text. */
  synchronized void text(String verb, String text) {
    lines.verb(verb).text(cut(text)).end();
  }

  synchronized void play(long id, @Nullable Code code) {
    lines.verb(Protocol.PLAY).number(id);
    if (code != null) {
      lines.code(code);
    }
    endAnswer();
  }

  synchronized void done(long id) {
    lines.verb(Protocol.DONE).number(id);
    endAnswer();
  }

  synchronized void error(long id, String detail) {
    lines.verb(Protocol.ERROR).number(id).text(cut(detail));
    endAnswer();
  }

  synchronized void trace(String trace) {
    trace.lines().forEach(line -> text(Protocol.TRACE, line));
    flush();
  }

  private void endAnswer() {
    lines.end();
    if (System.nanoTime() - waitingSince > LONGEST_WAIT_NANOS) {
      flush();
      restartWait();
    }
  }

  private synchronized void flush() {
    lines.send();
  }

  private synchronized void restartWait() {
    waitingSince = System.nanoTime();
  }

  private static String cut(String text) {
    return text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
  }
}
