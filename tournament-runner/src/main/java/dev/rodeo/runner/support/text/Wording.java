package dev.rodeo.runner.support.text;

import com.google.common.base.CaseFormat;

/** How a fix is spelled, so that each caller reads only what it could itself have written. */
public enum Wording {
  COMMAND_LINE,
  JAVA;

  public String of(OptionName term) {
    return this == JAVA ? method(term) + "()" : "--" + term.key();
  }

  public String of(OptionName term, Object value) {
    return this == JAVA ? method(term) + "(" + literal(value) + ")" : of(term) + " " + value;
  }

  /** Returns an entry as it is typed. */
  public String entry(String argument) {
    return this == JAVA ? "enter(" + literal(argument) + ")" : Shell.here().word(argument);
  }

  /** Returns how an entry is put in the place of a stored one. */
  public String replacing(String argument) {
    return (this == JAVA ? "replace()." : of(() -> "replace") + " ") + entry(argument);
  }

  /** Returns what brings a league up to date. */
  public String league() {
    return this == JAVA ? "league()" : "rodeo league";
  }

  /** Returns what goes on with a stored tournament. */
  public String resume() {
    return this == JAVA ? "resume()" : "rodeo resume";
  }

  /** Returns what writes the exports of a stored tournament again. */
  public String report() {
    return this == JAVA ? resume() : "rodeo report";
  }

  /** Returns a value as Java source. */
  public static String literal(Object value) {
    if (value instanceof String text) {
      return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  private static String method(OptionName term) {
    return CaseFormat.LOWER_HYPHEN.to(CaseFormat.LOWER_CAMEL, term.key());
  }
}
