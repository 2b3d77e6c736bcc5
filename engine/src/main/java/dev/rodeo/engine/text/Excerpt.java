package dev.rodeo.engine.text;

import java.util.HexFormat;

/** Shows refused input in a message, which a bot's own tests may print straight to a terminal. */
public final class Excerpt {
  private static final int MAX_CHARACTERS = 60;

  private Excerpt() {}

  /**
   * Returns the start of the text. A character that cannot be seen is written as a Java escape: it
   * could steer a terminal, and is often the very reason for the refusal.
   */
  public static String of(String text) {
    StringBuilder shown = new StringBuilder();
    int index = 0;
    while (index < text.length() && shown.length() < MAX_CHARACTERS) {
      int character = text.codePointAt(index);
      index += Character.charCount(character);
      if (isVisible(character)) {
        shown.appendCodePoint(character);
      } else {
        for (char unit : Character.toChars(character)) {
          shown.append("\\u").append(HexFormat.of().toHexDigits(unit));
        }
      }
    }
    return index < text.length() ? shown + "..." : shown.toString();
  }

  private static boolean isVisible(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL, Character.FORMAT, Character.SURROGATE -> false;
      default -> character == ' ' || !Character.isSpaceChar(character);
    };
  }
}
