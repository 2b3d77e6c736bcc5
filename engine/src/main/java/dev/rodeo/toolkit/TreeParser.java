package dev.rodeo.toolkit;

import static java.util.Objects.requireNonNull;

import dev.rodeo.engine.text.Excerpt;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.Rules;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the text of a {@code .tree} file, following the possible secrets down every branch. */
final class TreeParser {
  static final String HEADER = "rodeo-tree";
  static final int VERSION = 1;
  static final String NO_ANSWER = "-";

  private static final Pattern SPACE = Pattern.compile("\\s+");

  private final Iterator<String> lines;
  private int number;

  /** The next line that says something, or no words at the end. */
  private List<String> words = List.of();

  private TreeParser(String text) {
    lines = (text.startsWith("\uFEFF") ? text.substring(1) : text).lines().iterator();
  }

  static StrategyTree parse(String text) {
    return new TreeParser(text).tree();
  }

  static String spell(Feedback answer) {
    return answer.bulls() + "B" + answer.cows() + "C";
  }

  private StrategyTree tree() {
    advance();
    if (words.size() != 2 || !words.get(0).equals(HEADER)) {
      throw expected("\"" + HEADER + " " + VERSION + "\", with which a tree file starts");
    }
    if (!words.get(1).equals(Integer.toString(VERSION))) {
      throw expected(
          "version "
              + VERSION
              + ", the only one that this Rodeo reads; a newer file needs a newer Rodeo");
    }
    advance();
    if (words.size() != 2 || !words.get(0).equals("rules")) {
      throw expected("the rules, as in \"rules 4x10\"");
    }
    Rules rules = word(1, Rules::parse);
    if (!Candidates.canList(rules)) {
      throw expected("rules with at most 1,048,576 codes");
    }
    advance();
    if (!isTurn(1) || !words.get(1).equals(NO_ANSWER)) {
      throw expected("the first guess, as in \"1 - " + Candidates.all(rules).first() + "\"");
    }
    TreeNode root = node(rules, 1, Candidates.all(rules));
    if (!words.isEmpty()) {
      throw expected("the end of the file, as every secret has been found");
    }
    return new StrategyTree(rules, root);
  }

  /** Reads the guess on this line, and the branches under it in any order. */
  private TreeNode node(Rules rules, int turn, Candidates candidates) {
    Code guess = word(2, Code::parse);
    if (!rules.isValid(guess) || turn > StrategyTree.MOST_GUESSES) {
      throw expected(
          "a guess that is valid in " + rules + ", by turn " + StrategyTree.MOST_GUESSES);
    }
    Map<Feedback, Candidates> open = new LinkedHashMap<>(candidates.partition(guess));
    boolean mayHit = open.remove(new Feedback(rules.length(), 0)) != null;
    Map<Feedback, TreeNode> branches = new HashMap<>();
    advance();
    while (!open.isEmpty()) {
      Optional<Feedback> answer =
          open.keySet().stream()
              .filter(each -> isTurn(turn + 1) && spell(each).equalsIgnoreCase(words.get(1)))
              .findFirst();
      if (answer.isEmpty()) {
        Map.Entry<Feedback, Candidates> first = open.entrySet().iterator().next();
        throw expected(
            "\""
                + (turn + 1)
                + " "
                + spell(first.getKey())
                + " GUESS\", as the secret "
                + first.getValue().first()
                + " gives that answer to "
                + guess);
      }
      branches.put(answer.get(), node(rules, turn + 1, requireNonNull(open.remove(answer.get()))));
    }
    return new TreeNode(guess, mayHit, branches);
  }

  private boolean isTurn(int turn) {
    return words.size() == 3 && words.get(0).equals(Integer.toString(turn));
  }

  private <T> T word(int index, Function<String, T> parser) {
    try {
      return parser.apply(words.get(index));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("line " + number + ": " + e.getMessage(), e);
    }
  }

  private void advance() {
    words = List.of();
    while (words.isEmpty() && lines.hasNext()) {
      number++;
      String line = lines.next().strip();
      if (!line.isEmpty() && !line.startsWith("#")) {
        words = List.of(SPACE.split(line, 4));
      }
    }
  }

  private IllegalArgumentException expected(String wanted) {
    String found =
        words.isEmpty() ? "the end of the file" : "\"" + Excerpt.of(String.join(" ", words)) + "\"";
    return new IllegalArgumentException(
        "line " + Math.max(1, number) + ": found " + found + ", but expected " + wanted);
  }
}
