package dev.rodeo.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rodeo.spi.Code;
import java.io.IOException;

/**
 * Reads UTF-8 lines into a buffer that no line may outgrow, and takes each apart from the left. It
 * works on the bytes, as making a string of every word would cost more than a fast bot's move.
 */
public final class LineReader {
  /** Where the bytes come from. */
  public interface Source {
    /** Waits for at least one byte, and returns how many it read: none or fewer at the end. */
    int read(byte[] bytes, int offset, int length) throws IOException;
  }

  /** More was sent than a line may hold, without a line end. */
  public static final class EndlessLineException extends IOException {}

  private static final int MAX_DIGITS = 19;

  private final Source source;
  private final byte[] bytes;
  private int lineStart;
  private int position;
  private int lineEnd;
  private int nextLine;
  private int filled;

  /** Makes a reader for lines of up to so many bytes, besides their LF or CR LF. */
  public LineReader(Source source, int longestLine) {
    this.source = source;
    bytes = new byte[longestLine + 2];
  }

  /** Moves to the next line, and returns false if no whole line will come. */
  public boolean nextLine() throws IOException {
    for (int scanned = 0; ; scanned++) {
      if (nextLine + scanned == filled && !fill()) {
        return false;
      }
      if (bytes[nextLine + scanned] == '\n') {
        lineStart = nextLine;
        position = nextLine;
        nextLine += scanned + 1;
        lineEnd = scanned > 0 && bytes[nextLine - 2] == '\r' ? nextLine - 2 : nextLine - 1;
        return true;
      }
    }
  }

  /** Returns whether the line has another word. */
  public boolean hasWord() {
    while (position < lineEnd && isSpace(bytes[position])) {
      position++;
    }
    return position < lineEnd;
  }

  /** Takes the next word if it is this one, which is ASCII. */
  public boolean take(String word) {
    int end = hasWord() ? position + word.length() : Integer.MAX_VALUE;
    if (end > lineEnd || (end < lineEnd && !isSpace(bytes[end]))) {
      return false;
    }
    for (int index = 0; index < word.length(); index++) {
      if (bytes[position + index] != word.charAt(index)) {
        return false;
      }
    }
    position = end;
    return true;
  }

  /** Takes the next word, which is empty at the end of the line. */
  public String word() {
    int start = skipWord();
    return new String(bytes, start, position - start, UTF_8);
  }

  /**
   * Takes the next word as a whole number. The result is negative if it is not one that fits a
   * long.
   */
  public long number() {
    int start = skipWord();
    long number = 0;
    for (int index = start; index < position; index++) {
      if (bytes[index] < '0' || bytes[index] > '9') {
        return -1;
      }
      number = number * 10 + (bytes[index] - '0');
    }
    return position == start || position - start > MAX_DIGITS ? -1 : number;
  }

  /**
   * Takes the next word as a code.
   *
   * @throws IllegalArgumentException as {@link Code#parse} does
   */
  public Code code() {
    int start = skipWord();
    int[] symbols = new int[position - start];
    for (int index = 0; index < symbols.length; index++) {
      symbols[index] = Character.digit(bytes[start + index] & 0xff, Character.MAX_RADIX);
      if (symbols[index] < 0) {
        return Code.parse(new String(bytes, start, symbols.length, UTF_8));
      }
    }
    return Code.of(symbols);
  }

  /** Returns all that follows the last word taken and the one space after it. */
  public String rest() {
    return position < lineEnd ? new String(bytes, position + 1, lineEnd - position - 1, UTF_8) : "";
  }

  /** Returns the whole line. */
  public String line() {
    return new String(bytes, lineStart, lineEnd - lineStart, UTF_8);
  }

  private int skipWord() {
    int start = hasWord() ? position : lineEnd;
    while (position < lineEnd && !isSpace(bytes[position])) {
      position++;
    }
    return start;
  }

  private static boolean isSpace(byte character) {
    return character >= 0 && character <= ' ';
  }

  private boolean fill() throws IOException {
    System.arraycopy(bytes, nextLine, bytes, 0, filled - nextLine);
    filled -= nextLine;
    nextLine = 0;
    // The last byte is only for the LF after a CR, so that no line needs its length checked.
    int room = bytes.length - 1 - filled;
    if (room == 0 && bytes[filled - 1] == '\r') {
      room = 1;
    } else if (room <= 0) {
      throw new EndlessLineException();
    }
    int count = source.read(bytes, filled, room);
    filled += Math.max(0, count);
    return count > 0;
  }
}
