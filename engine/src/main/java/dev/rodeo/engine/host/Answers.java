package dev.rodeo.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rodeo.engine.protocol.Protocol;
import java.io.BufferedOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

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

  private final OutputStream output;
  private final byte[] outOfMemory = (Protocol.MEMORY + "\n").getBytes(UTF_8);
  private long waitingSince = System.nanoTime();

  Answers(OutputStream output) {
    this.output = new BufferedOutputStream(output, 2 * Protocol.MAX_LINE);
  }

  /** Returns the questions as a stream that sends all answers before it waits for more. */
  InputStream sendingBeforeEachWait(InputStream questions) {
    return new FilterInputStream(questions) {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        flush();
        int count = super.read(bytes, offset, length);
        restartWait();
        return count;
      }

      @Override
      public int available() {
        // The truth costs the reader three system calls for each read.
        return 0;
      }
    };
  }

  synchronized void send(String line) {
    write((line + "\n").getBytes(UTF_8));
    if (System.nanoTime() - waitingSince > LONGEST_WAIT_NANOS) {
      flush();
      restartWait();
    }
  }

  /** Sends a line that ends in the bot's own text, which must not become a second line. */
  void sendText(String start, String text) {
    String cut = text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
    send(start + " " + cut.replace('\n', ' ').replace('\r', ' '));
  }

  void sendTrace(String trace) {
    trace.lines().forEach(line -> sendText(Protocol.TRACE, line));
    flush();
  }

  /** Needs no memory. */
  void sendOutOfMemory() {
    write(outOfMemory);
    flush();
  }

  synchronized void flush() {
    try {
      output.flush();
    } catch (IOException runnerIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private synchronized void restartWait() {
    waitingSince = System.nanoTime();
  }

  private synchronized void write(byte[] line) {
    try {
      output.write(line);
    } catch (IOException runnerIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }
}
