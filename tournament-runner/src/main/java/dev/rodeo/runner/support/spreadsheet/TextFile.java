package dev.rodeo.runner.support.spreadsheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.files.SmallFile;
import dev.rodeo.runner.support.text.Encodings;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Decodes a small file as UTF-8 or UTF-16. Other encodings cannot be told apart. */
public final class TextFile {
  private static final String MEND = " Save it as CSV UTF-8.";
  private static final Pattern LINE_END = Pattern.compile("\r\n?");

  private TextFile() {}

  /** Returns the text without a byte order mark, and with line feeds for line ends. */
  public static String read(Path file, int mostMebibytes) {
    byte[] bytes = SmallFile.read(file, mostMebibytes << 10);
    String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
    if (start.equals("PK\3\4") || start.equals("\u00D0\u00CF\21\u00E0")) {
      throw new BadInputException(file + " is a workbook or a zip, not a CSV file." + MEND);
    }
    Charset charset = Encodings.unicodeOf(bytes);
    CharBuffer decoded = CharBuffer.allocate(bytes.length);
    boolean broken = charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true).isError();
    String text = LINE_END.matcher(decoded.flip()).replaceAll("\n");
    int zero = text.indexOf('\0');
    if (broken || zero >= 0) {
      int line = 1 + CharMatcher.is('\n').countIn(zero >= 0 ? text.substring(0, zero) : text);
      throw Row.problem(
          file.toString(), line, "the encoding is unknown: this is not UTF-8 or UTF-16." + MEND);
    }
    return CharMatcher.is('\uFEFF').trimLeadingFrom(text);
  }
}
