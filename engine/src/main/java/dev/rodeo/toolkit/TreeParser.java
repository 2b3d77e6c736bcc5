package dev.rodeo.toolkit;

import static java.util.Objects.requireNonNull;

import dev.rodeo.engine.text.Excerpt;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.Rules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the text of a {@code .tree} file, following the possible secrets down every branch. */
final class TreeParser {
  static final String HEADER = "rodeo-tree";
  static final int VERSION = 1;
  static final String NO_ANSWER = "-";

  private static final Pattern SPACE = Pattern.compile("\\s+");

  /**
   * A guess whose branches are being read.
   *
   * @param open the secrets of each answer whose branch has not begun
   */
  private record Fork(
      Code guess,
      boolean mayHit,
      Map<Feedback, Candidates> open,
      Map<Feedback, TreeNode> branches) {}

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
      throw expected(
          "the first guess, as in \"1 - " + rules.format(Candidates.all(rules).first()) + "\"");
    }
    TreeNode root = nodes(rules);
    if (!words.isEmpty()) {
      throw expected("the end of the file, as every secret has been found");
    }
    return new StrategyTree(rules, root);
  }

  /**
   * Reads the guess on this line, and all that is under it. The path holds each secret once at
   * most. Recursion would hold a copy at every turn: gigabytes, for a short file that repeats a
   * guess.
   */
  private TreeNode nodes(Rules rules) {
    Deque<Fork> path = new ArrayDeque<>(List.of(fork(rules, 1, Candidates.all(rules))));
    Deque<Feedback> answers = new ArrayDeque<>();
    while (true) {
      Fork fork = path.element();
      if (fork.open().isEmpty()) {
        path.pop();
        TreeNode node = new TreeNode(fork.guess(), fork.mayHit(), fork.branches());
        if (path.isEmpty()) {
          return node;
        }
        path.element().branches().put(answers.pop(), node);
      } else {
        int turn = path.size() + 1;
        Feedback answer = answer(rules, turn, fork);
        answers.push(answer);
        path.push(fork(rules, turn, requireNonNull(fork.open().remove(answer))));
      }
    }
  }

  private Fork fork(Rules rules, int turn, Candidates candidates) {
    Code guess = word(2, rules::parseCode);
    if (!rules.isValidGuess(guess) || turn > StrategyTree.MAX_GUESSES) {
      throw expected("a guess that is valid in " + rules + ", by turn " + StrategyTree.MAX_GUESSES);
    }
    Map<Feedback, Candidates> open = new LinkedHashMap<>(candidates.partition(guess));
    boolean mayHit = open.remove(new Feedback(rules.length(), 0)) != null;
    advance();
    return new Fork(guess, mayHit, open, new HashMap<>());
  }

  /** Returns the open answer that this line follows. The branches may come in any order. */
  private Feedback answer(Rules rules, int turn, Fork fork) {
    for (Feedback answer : fork.open().keySet()) {
      if (isTurn(turn) && spell(answer).equalsIgnoreCase(words.get(1))) {
        return answer;
      }
    }
    Map.Entry<Feedback, Candidates> first = fork.open().entrySet().iterator().next();
    throw expected(
        "\""
            + turn
            + " "
            + spell(first.getKey())
            + " GUESS\", as the secret "
            + rules.format(first.getValue().first())
            + " gives that answer to "
            + rules.format(fork.guess()));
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
