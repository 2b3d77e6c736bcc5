package dev.rodeo.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rodeo.spi.Code;
import java.util.Arrays;

/** Collects lines as UTF-8 bytes, word by word, until they are sent together. */
public final class LineWriter {
  /** Where the bytes go. */
  public interface Sink {
    /** Writes them all, and deals with a reader that has gone. */
    void write(byte[] bytes, int offset, int length);
  }

  private static final int MAX_DIGITS = 19;

  private final Sink sink;
  private byte[] bytes = new byte[1024];
  private int size;

  /** Where the last whole line ends. */
  private int whole;

  /** The last number of several digits. They stand at the end of the array. */
  private long lastNumber;

  private final byte[] lastDigits = new byte[MAX_DIGITS];
  private int firstDigit;

  public LineWriter(Sink sink) {
    this.sink = sink;
  }

  /** Starts a line with a verb of the protocol, in place of any line that was left unfinished. */
  public LineWriter verb(String verb) {
    size = whole;
    return word(verb);
  }

  /** Adds a word that is ASCII. */
  public LineWriter word(String word) {
    makeRoom(word.length());
    for (int index = 0; index < word.length(); index++) {
      bytes[size++] = (byte) word.charAt(index);
    }
    return space();
  }

  /** Adds any text, which stays on this line. */
  public LineWriter text(String text) {
    byte[] encoded = text.replace('\n', ' ').replace('\r', ' ').getBytes(UTF_8);
    makeRoom(encoded.length);
    System.arraycopy(encoded, 0, bytes, size, encoded.length);
    size += encoded.length;
    return space();
  }

  /** Adds a number that is not negative. */
  public LineWriter number(long number) {
    makeRoom(MAX_DIGITS);
    if (number < 10) {
      bytes[size++] = (byte) ('0' + number);
      return space();
    }
    // A match's id comes in several lines in a row, and dividing it up is their main cost.
    if (number != lastNumber) {
      lastNumber = number;
      firstDigit = MAX_DIGITS;
      for (long rest = number; rest > 0; rest /= 10) {
        lastDigits[--firstDigit] = (byte) ('0' + rest % 10);
      }
    }
    System.arraycopy(lastDigits, firstDigit, bytes, size, MAX_DIGITS - firstDigit);
    size += MAX_DIGITS - firstDigit;
    return space();
  }

  public LineWriter code(Code code) {
    makeRoom(code.length());
    for (int position = 0; position < code.length(); position++) {
      bytes[size++] = (byte) Character.forDigit(code.symbolAt(position), Character.MAX_RADIX);
    }
    return space();
  }

  /** Ends the line. */
  public void end() {
    bytes[size - 1] = '\n';
    whole = size;
  }

  /** Returns the number of bytes waiting to be sent. */
  public int size() {
    return whole;
  }

  /** Sends the whole lines, if there are any. */
  public void send() {
    int length = whole;
    whole = 0;
    size = 0;
    if (length > 0) {
      sink.write(bytes, 0, length);
    }
  }

  private LineWriter space() {
    bytes[size++] = ' ';
    return this;
  }

  private void makeRoom(int length) {
    if (size + length >= bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + length));
    }
  }
}
