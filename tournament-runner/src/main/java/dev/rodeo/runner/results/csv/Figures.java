package dev.rodeo.runner.results.csv;

import dev.rodeo.runner.model.Interval;
import dev.rodeo.runner.support.failure.BadInputException;
import dev.rodeo.runner.support.spreadsheet.Row;
import dev.rodeo.runner.support.spreadsheet.Sheet;
import dev.rodeo.runner.support.spreadsheet.SheetNumbers;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads figures that a reader of a ranking can do without. One that makes no sense is absent, as a
 * user's own column may have the same heading.
 */
public record Figures(Sheet sheet, SheetNumbers numbers) {
  public Optional<Long> count(Row row, String column) {
    return unlessFaulty(() -> numbers.number(row, column))
        .map(BigDecimal::longValue)
        .filter(count -> count >= 0);
  }

  /** Returns a share of the points, with the bounds in the columns named after it. */
  public Optional<Interval> share(Row row, String column) {
    double value = fraction(row, column);
    double low = fraction(row, column + "_low");
    double high = fraction(row, column + "_high");
    return 0 <= low && low <= value && value <= high && high <= 1 && low < high
        ? Optional.of(new Interval(value, low, high))
        : Optional.empty();
  }

  /** Returns the Elo, with its bounds. */
  public Optional<Interval> elo(Row row) {
    double value = number(row, "elo");
    double low = number(row, "elo_low");
    double high = number(row, "elo_high");
    return low <= value && value <= high && Double.isFinite(high - low)
        ? Optional.of(new Interval(value, low, high))
        : Optional.empty();
  }

  private double number(Row row, String column) {
    return unlessFaulty(() -> numbers.number(row, column))
        .map(BigDecimal::doubleValue)
        .orElse(Double.NaN);
  }

  private double fraction(Row row, String column) {
    int places = row.text(column).endsWith("%") || sheet.percentColumns().contains(column) ? 2 : 0;
    return unlessFaulty(() -> numbers.smallNumber(row, column))
        .map(number -> number.movePointLeft(places).doubleValue())
        .orElse(Double.NaN);
  }

  private static Optional<BigDecimal> unlessFaulty(Supplier<Optional<BigDecimal>> cell) {
    try {
      return cell.get();
    } catch (BadInputException notANumber) {
      return Optional.empty();
    }
  }
}
