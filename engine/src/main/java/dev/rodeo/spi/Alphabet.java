package dev.rodeo.spi;

import dev.rodeo.engine.text.Excerpt;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How symbols are written, where that is not {@code 0-9a-z}.
 *
 * @param text one character for each symbol, in their order
 */
record Alphabet(String text) {
  /** Letters and signs that show nothing, or that join their neighbour into one picture. */
  private static final Pattern UNSEEN_OR_JOINING =
      Pattern.compile(
          "[\\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FFA0}\\x{FFFC}\\x{FFFD}\\x{1F1E6}-\\x{1F1FF}]");

  /** No punctuation, so that no code can end a cell, a word or a tag, or begin a formula. */
  private static final Pattern FIT = Pattern.compile("[\\p{L}\\p{N}\\p{So}]");

  /** Scripts with many letters that look alike. */
  private static final Set<Character.UnicodeScript> KINDRED =
      Set.of(
          Character.UnicodeScript.LATIN,
          Character.UnicodeScript.GREEK,
          Character.UnicodeScript.CYRILLIC);

  /**
   * Reads an alphabet for so many symbols.
   *
   * @throws IllegalArgumentException with the cause and the fix, if it will not do
   */
  static Alphabet parse(String typed, int symbols) {
    List<String> letters = letters(typed);
    for (String letter : letters) {
      if (!FIT.matcher(letter).matches() || UNSEEN_OR_JOINING.matcher(letter).matches()) {
        throw new IllegalArgumentException(
            "its alphabet has \"%s\" (U+%04X), but a symbol must be one visible letter, digit or picture, with nothing between"
                .formatted(Excerpt.of(letter), letter.codePointAt(0)));
      }
    }
    if (letters.size() != symbols) {
      throw new IllegalArgumentException(
          "its alphabet has " + letters.size() + " symbols, but needs " + symbols);
    }
    for (int index = 0; index < symbols; index++) {
      for (String earlier : letters.subList(0, index)) {
        checkApart(earlier, letters.get(index));
      }
    }
    return new Alphabet(String.join("", letters));
  }

  String format(Code code) {
    int[] letters = text.codePoints().toArray();
    StringBuilder written = new StringBuilder();
    for (int position = 0; position < code.length(); position++) {
      written.appendCodePoint(
          code.symbolAt(position) < letters.length ? letters[code.symbolAt(position)] : '?');
    }
    return written.toString();
  }

  Code parseCode(String written) {
    List<String> known = letters(text);
    List<String> letters = letters(written);
    int[] symbols = new int[letters.size()];
    for (int position = 0; position < symbols.length; position++) {
      String letter = letters.get(position);
      symbols[position] =
          IntStream.range(0, known.size())
              .filter(symbol -> known.get(symbol).equalsIgnoreCase(letter))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "\""
                              + Excerpt.of(written)
                              + "\" is not a code: symbols are written "
                              + text
                              + ", with nothing between"));
    }
    return Code.of(symbols);
  }

  /** Keyboards add a selector to some pictures, which changes only how they are drawn. */
  private static List<String> letters(String typed) {
    return Normalizer.normalize(typed.replace("\uFE0F", ""), Normalizer.Form.NFC)
        .codePoints()
        .mapToObj(Character::toString)
        .toList();
  }

  private static void checkApart(String one, String other) {
    if (one.equals(other)) {
      throw new IllegalArgumentException("its alphabet has " + one + " twice");
    }
    Character.UnicodeScript script = Character.UnicodeScript.of(one.codePointAt(0));
    Character.UnicodeScript otherScript = Character.UnicodeScript.of(other.codePointAt(0));
    if (Normalizer.normalize(one, Normalizer.Form.NFKC)
            .equalsIgnoreCase(Normalizer.normalize(other, Normalizer.Form.NFKC))
        || one.equalsIgnoreCase(other)
        || letters(one + other).size() != 2
        || letters(other + one).size() != 2) {
      throw new IllegalArgumentException(
          "its alphabet has both "
              + one
              + " and "
              + other
              + ", which cannot be told apart in a code; replace one");
    }
    if (script != otherScript && KINDRED.contains(script) && KINDRED.contains(otherScript)) {
      throw new IllegalArgumentException(
          "its alphabet mixes the scripts of "
              + one
              + " and "
              + other
              + ", whose letters look alike; keep to one");
    }
  }
}
