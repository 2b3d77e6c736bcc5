package dev.rodeo.runner.support.text;

import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads text in whatever encoding an editor or a spreadsheet saved it. */
public final class Texts {
  /** What Windows saves in the West, and the library's answer where it cannot tell. */
  private static final Charset USUAL = Charset.forName("windows-1252");

  private Texts() {}

  /** Returns the text without a byte order mark, and with line feeds for line ends. */
  public static String decode(byte[] bytes) {
    try (Reader reader = ReaderFactory.createBufferedReader(bytes, USUAL)) {
      return CharStreams.toString(reader).replaceAll("\r\n?", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
