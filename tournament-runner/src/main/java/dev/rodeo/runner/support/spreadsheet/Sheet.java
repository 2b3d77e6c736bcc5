package dev.rodeo.runner.support.spreadsheet;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.rodeo.runner.support.failure.InputException;
import dev.rodeo.runner.support.files.SmallFile;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.SafeText;
import dev.rodeo.runner.support.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The table in a CSV file, whatever its separator and whatever stands above it.
 *
 * @param columns the wanted columns that it has
 * @param percentColumns those whose heading has a percent sign
 * @param rows the rows that are not blank
 */
public record Sheet(
    ImmutableSet<String> columns, ImmutableSet<String> percentColumns, ImmutableList<Row> rows) {
  private static final int MAX_TITLE_LINES = 100;
  private static final int MAX_HEADER_LENGTH = 100_000;
  private static final int MAX_SHOWN_LENGTH = 300;
  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\\w])\"?[,;\\s]*");
  private static final Pattern NOT_IN_NAME = Pattern.compile("[\\h\\s_%()-]+");
  private static final CharMatcher PADDING =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\u200B\uFEFF"));

  /**
   * Reads the table whose header is the first line with the columns that the layout needs.
   *
   * @throws InputException if there is no such table, or it is ambiguous
   */
  public static Sheet read(Path file, Layout layout) {
    return parse(file.toString(), text(file, layout.mostMebibytes()), layout);
  }

  /** Returns the text of a CSV file, and refuses a file of another kind. */
  public static String text(Path file, int mostMebibytes) {
    String text = Texts.decode(SmallFile.read(file, mostMebibytes << 10));
    // A workbook has such bytes too.
    if (text.contains("\0")) {
      throw new InputException(
          file
              + " is not plain text. It may be a workbook, or UTF-16 without a byte order mark. Save it as CSV UTF-8.");
    }
    return text;
  }

  /** Does as {@link #read}, with the file's text. */
  public static Sheet parse(String file, String text, Layout layout) {
    Map<String, String> names = Maps.uniqueIndex(layout.columns(), Sheet::simplified);
    String separators = ",;\t|";
    // Failing a header, the first of the lines with the most cells is likeliest to be meant as one.
    List<String> widest = List.of();
    int offset = 0;
    int number = 0;
    for (String line : Splitter.on('\n').split(text)) {
      if (++number > MAX_TITLE_LINES || line.length() > MAX_HEADER_LENGTH) {
        break;
      }
      Matcher declared = SEPARATOR_LINE.matcher(line);
      if (declared.matches()) {
        separators = declared.group(1) + ",;\t|";
      }
      for (char separator : Lists.charactersOf(separators)) {
        List<String> headings = headings(line, separator);
        List<String> named =
            headings.stream().map(each -> names.getOrDefault(simplified(each), "")).toList();
        if (layout.isHeader(named)) {
          List<String> header = withoutTwins(file, number, named, layout);
          return new Sheet(
              ImmutableSortedSet.copyOf(header.stream().filter(name -> !name.isEmpty()).toList()),
              IntStream.range(0, header.size())
                  .filter(
                      index -> !header.get(index).isEmpty() && headings.get(index).contains("%"))
                  .mapToObj(header::get)
                  .collect(toImmutableSet()),
              rows(file, text.substring(offset), number, separator, header, layout.mostRows()));
        }
        if (headings.size() > widest.size() && !headings.stream().allMatch(PADDING::matchesAllOf)) {
          widest = headings;
        }
      }
      offset += line.length() + 1;
    }
    throw Row.problem(
        file,
        1,
        text.isBlank()
            ? "the file is empty. It needs a header with " + layout.needs() + "."
            : "no header has the columns that are needed. Headings found: %s. Needed: %s. Rename the columns, or name another file."
                .formatted(
                    widest.isEmpty()
                        ? "none"
                        : SafeText.line(String.join(", ", widest), MAX_SHOWN_LENGTH),
                    layout.needs()));
  }

  /** Blanks each extra column that is there twice, and refuses any other that is. */
  private static List<String> withoutTwins(
      String file, int line, List<String> names, Layout layout) {
    Multiset<String> counts = HashMultiset.create(names);
    for (String name : names) {
      if (!name.isEmpty() && counts.count(name) > 1 && !layout.extras().contains(name)) {
        throw Row.problem(file, line, "two columns are named " + name + ". Remove one.");
      }
    }
    return names.stream().map(name -> counts.count(name) > 1 ? "" : name).toList();
  }

  private static List<String> headings(String line, char separator) {
    try (CSVParser parser = CSVParser.parse(line, format(separator))) {
      return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
    } catch (IOException | UncheckedIOException notCsv) {
      // A title may hold stray quotes, and a quoted header does not parse with the wrong separator.
      return List.of();
    }
  }

  private static ImmutableList<Row> rows(
      String file,
      String table,
      int headerLine,
      char separator,
      List<String> header,
      int mostRows) {
    List<Row> rows = new ArrayList<>();
    long line = headerLine;
    try (CSVParser parser = CSVParser.parse(table, format(separator))) {
      for (CSVRecord record : parser) {
        if (line > headerLine && !record.stream().allMatch(PADDING::matchesAllOf)) {
          rows.add(row(file, line, record, header));
        }
        if (rows.size() > mostRows) {
          throw Row.problem(
              file,
              line,
              "there are over " + Numbers.grouped(mostRows) + " rows. Is it the right file?");
        }
        line = headerLine + parser.getCurrentLineNumber();
      }
    } catch (IOException | UncheckedIOException e) {
      throw Row.problem(
          file, line, "a quoted cell does not end at its closing quote. Mend the quotes.");
    }
    return ImmutableList.copyOf(rows);
  }

  private static Row row(String file, long line, CSVRecord record, List<String> header) {
    ImmutableMap.Builder<String, String> cells = ImmutableMap.builder();
    for (int index = 0; index < record.size(); index++) {
      String cell = PADDING.trimFrom(record.get(index));
      if (index >= header.size() && !cell.isEmpty()) {
        throw Row.problem(
            file,
            line,
            "the row has more cells than the header. Name every column, and put quotes around"
                + " a cell that holds the separator.");
      }
      if (index < header.size() && !header.get(index).isEmpty()) {
        cells.put(header.get(index), cell);
      }
    }
    return new Row(file, line, cells.buildOrThrow());
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreEmptyLines(false)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  private static String simplified(String heading) {
    return NOT_IN_NAME.matcher(PADDING.trimFrom(heading)).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
