package dev.rodeo.toolkit;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Feedback;
import dev.rodeo.spi.Player;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;

/**
 * A complete strategy: a first guess, and a next guess for every answer that can come. It is
 * immutable, and is known to find every secret. {@code rodeo solve} writes such trees as text.
 */
public final class StrategyTree {
  /** No branch may be longer. */
  static final int MAX_GUESSES = 1000;

  private final Rules rules;
  private final TreeNode root;
  private final SortedMap<Integer, Long> histogram;

  StrategyTree(Rules rules, TreeNode root) {
    this.rules = rules;
    this.root = root;
    SortedMap<Integer, Long> counts = new TreeMap<>();
    root.countHits(1, counts);
    histogram = Collections.unmodifiableSortedMap(counts);
  }

  /**
   * Builds the tree of a strategy, such as {@code (candidates, turns) ->
   * candidates.minimaxGuess()}.
   *
   * @param strategy is given the possible secrets and the turns that led there, and returns a guess
   * @throws IllegalArgumentException unless the rules {@linkplain Candidates#canList can be
   *     listed}, every guess is valid, and no secret takes more than 1,000 guesses
   */
  public static StrategyTree of(Rules rules, BiFunction<Candidates, List<Turn>, Code> strategy) {
    return new StrategyTree(rules, grow(rules, Candidates.all(rules), List.of(), strategy));
  }

  /**
   * Reads the text of a {@code .tree} file, and checks it against every secret.
   *
   * @throws IllegalArgumentException if it is malformed or misses a secret; the message has the
   *     line
   */
  public static StrategyTree parse(String text) {
    return TreeParser.parse(text);
  }

  /** Returns the rules that it was made for. */
  public Rules rules() {
    return rules;
  }

  /**
   * Returns whether it can play these rules: its own, in any alphabet, with or without {@code
   * +equal-turns}, and with freer guesses.
   */
  public boolean supports(Rules other) {
    return other.length() == rules.length()
        && other.symbols() == rules.symbols()
        && other.allowsRepeats() == rules.allowsRepeats()
        && other.allowsLeadingZero() == rules.allowsLeadingZero()
        && (other.freeGuesses() || !rules.freeGuesses());
  }

  /** Returns how many secrets take each number of guesses, the winning guess included. */
  public SortedMap<Integer, Long> histogram() {
    return histogram;
  }

  /** Returns the guesses summed over all secrets. */
  public long total() {
    return histogram.entrySet().stream().mapToLong(each -> each.getKey() * each.getValue()).sum();
  }

  /** Returns the most guesses that any secret takes. */
  public int worst() {
    return histogram.lastKey();
  }

  /** Returns the guess that follows these answers, or nothing if no secret gives them. */
  public Optional<Code> guessAfter(List<Feedback> answers) {
    TreeNode node = root;
    for (int turn = 0; turn < answers.size() && node != null; turn++) {
      node = node.after(answers.get(turn));
    }
    return node == null ? Optional.empty() : Optional.of(node.guess());
  }

  /** Returns a player for one match that guesses exactly as the tree is written. */
  public Player newPlayer() {
    return new TreePlayer(root, false);
  }

  /**
   * Returns a player for one match that guesses through a random {@link Relabelling}, so that no
   * secret is harder for it than another with the same pattern of repeats.
   */
  public Player newRelabellingPlayer() {
    return new TreePlayer(root, true);
  }

  /** Returns the text of a {@code .tree} file. */
  public String toText() {
    StringBuilder text =
        new StringBuilder(TreeParser.HEADER + " " + TreeParser.VERSION + "\nrules " + rules + "\n");
    root.write(rules, 1, TreeParser.NO_ANSWER, text);
    return text.toString();
  }

  private static TreeNode grow(
      Rules rules,
      Candidates candidates,
      List<Turn> turns,
      BiFunction<Candidates, List<Turn>, Code> strategy) {
    if (turns.size() == MAX_GUESSES) {
      throw new IllegalArgumentException(
          "the strategy has not found "
              + candidates.first()
              + " after "
              + MAX_GUESSES
              + " guesses");
    }
    Code guess = strategy.apply(candidates, turns);
    Map<Feedback, TreeNode> branches = new HashMap<>();
    candidates
        .partition(guess)
        .forEach(
            (answer, part) -> {
              if (answer.bulls() < rules.length()) {
                List<Turn> longer = new ArrayList<>(turns);
                longer.add(new Turn(guess, answer));
                branches.put(
                    answer, grow(rules, part, Collections.unmodifiableList(longer), strategy));
              }
            });
    return new TreeNode(guess, candidates.contains(guess), branches);
  }
}
