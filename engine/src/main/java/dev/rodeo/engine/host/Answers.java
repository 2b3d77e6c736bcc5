package dev.rodeo.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rodeo.engine.protocol.Protocol;
import java.io.IOException;
import java.io.OutputStream;

/** Writes whole lines to the runner, from any thread. */
final class Answers {
  /** No character takes more than three bytes, so this many fit on a line. */
  private static final int MAX_CHARACTERS = Protocol.MAX_LINE / 4;

  private final OutputStream output;
  private final byte[] outOfMemory = (Protocol.MEMORY + "\n").getBytes(UTF_8);

  Answers(OutputStream output) {
    this.output = output;
  }

  void send(String line) {
    write((line + "\n").getBytes(UTF_8));
  }

  /** Sends a line that ends in the bot's own text, which must not become a second line. */
  void sendText(String start, String text) {
    String cut = text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
    send(start + " " + cut.replace('\n', ' ').replace('\r', ' '));
  }

  void sendTrace(String trace) {
    trace.lines().forEach(line -> sendText(Protocol.TRACE, line));
  }

  /** Needs no memory. */
  void sendOutOfMemory() {
    write(outOfMemory);
  }

  private synchronized void write(byte[] line) {
    try {
      output.write(line);
    } catch (IOException runnerIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }
}
