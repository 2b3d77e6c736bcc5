package dev.rodeo.spi;

import dev.rodeo.engine.text.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the string that names the rules. */
final class RulesParser {
  private static final Map<String, String> PRESETS =
      Map.of("classic", "4x10", "mastermind", "4x6+repeats", "super-mastermind", "5x8+repeats");
  private static final List<String> VARIANTS =
      List.of("repeats", "no-leading-zero", "equal-turns", "free-guesses");
  private static final String ALPHABET = "alphabet=";
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,9})x([0-9]{1,9})");

  private RulesParser() {}

  static Rules parse(String text) {
    List<String> variants = new ArrayList<>();
    List<String> alphabets = new ArrayList<>();
    for (String word : split(text.strip())) {
      if (!variants.isEmpty() && word.regionMatches(true, 0, ALPHABET, 0, ALPHABET.length())) {
        alphabets.add(word.substring(ALPHABET.length()));
      } else {
        variants.add(word.toLowerCase(Locale.ROOT));
      }
    }
    String start = variants.remove(0);
    variants.addAll(0, split(PRESETS.getOrDefault(start, start)));
    Matcher size = SIZE.matcher(variants.remove(0));
    if (!size.matches()) {
      throw refuse(
          text, "write classic, mastermind, super-mastermind, or LENGTHxSYMBOLS as in 5x8+repeats");
    }
    for (String variant : variants) {
      if (!VARIANTS.contains(variant)) {
        throw refuse(
            text,
            (Excerpt.of(variant).equals(variant) ? "+" + variant : "a variant")
                + " is unknown; choose from +"
                + String.join(", +", VARIANTS)
                + ", +"
                + ALPHABET
                + "SYMBOLS");
      }
    }
    int length = Integer.parseInt(size.group(1));
    int symbols = Integer.parseInt(size.group(2));
    boolean repeats = variants.contains("repeats");
    if (length < 1 || length > Code.MAX_LENGTH) {
      throw refuse(text, "the length must be from 1 to " + Code.MAX_LENGTH);
    }
    if (symbols < 2 || symbols > Code.MAX_SYMBOLS) {
      throw refuse(text, "there must be from 2 to " + Code.MAX_SYMBOLS + " symbols");
    }
    if (length > symbols && !repeats) {
      throw refuse(
          text,
          symbols
              + " symbols cannot fill "
              + length
              + " places without repeating; add +repeats or use more symbols");
    }
    return new Rules(
        length,
        symbols,
        repeats,
        !variants.contains("no-leading-zero"),
        variants.contains("equal-turns"),
        variants.contains("free-guesses"),
        alphabet(text, alphabets, symbols));
  }

  private static @Nullable Alphabet alphabet(String text, List<String> alphabets, int symbols) {
    if (alphabets.size() > 1) {
      throw refuse(text, "it has two alphabets; keep one");
    }
    if (alphabets.isEmpty()) {
      return null;
    }
    try {
      Alphabet alphabet = Alphabet.parse(alphabets.get(0), symbols);
      // Only now, as the usual symbols may have been typed with selectors among them.
      return alphabet.text().equals(Rules.USUAL_SYMBOLS.substring(0, symbols)) ? null : alphabet;
    } catch (IllegalArgumentException unfit) {
      throw refuse(text, String.valueOf(unfit.getMessage()));
    }
  }

  private static List<String> split(String text) {
    return new ArrayList<>(List.of(text.split("\\+", -1)));
  }

  private static IllegalArgumentException refuse(String text, String fix) {
    return new IllegalArgumentException("\"" + Excerpt.of(text) + "\" cannot be played: " + fix);
  }
}
