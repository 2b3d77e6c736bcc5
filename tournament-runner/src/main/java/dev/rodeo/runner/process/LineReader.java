package dev.rodeo.runner.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rodeo.engine.protocol.Protocol;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import org.jspecify.annotations.Nullable;

/** Reads UTF-8 lines into a buffer of fixed size, which no line may outgrow. */
final class LineReader {
  private final ReadableByteChannel source;
  private final byte[] bytes = new byte[Protocol.MAX_LINE + 1];
  private int start;
  private int end;

  LineReader(ReadableByteChannel source) {
    this.source = source;
  }

  /** Returns the next line without its end, or null if no whole line will come. */
  @Nullable String read() throws EndlessLineException {
    for (int scanned = 0; ; scanned++) {
      if (start + scanned == end && !fill()) {
        return null;
      }
      if (bytes[start + scanned] == '\n') {
        int length = scanned > 0 && bytes[start + scanned - 1] == '\r' ? scanned - 1 : scanned;
        String line = new String(bytes, start, length, UTF_8);
        start += scanned + 1;
        return line;
      }
    }
  }

  private boolean fill() throws EndlessLineException {
    System.arraycopy(bytes, start, bytes, 0, end - start);
    end -= start;
    start = 0;
    if (end == bytes.length) {
      throw new EndlessLineException();
    }
    try {
      int count = source.read(ByteBuffer.wrap(bytes, end, bytes.length - end));
      end += Math.max(0, count);
      return count > 0;
    } catch (IOException killed) {
      return false;
    }
  }
}
