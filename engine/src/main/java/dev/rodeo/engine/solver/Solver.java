package dev.rodeo.engine.solver;

import dev.rodeo.engine.kernel.CodeTable;
import dev.rodeo.spi.Rules;
import dev.rodeo.spi.Turn;
import dev.rodeo.toolkit.Candidates;
import dev.rodeo.toolkit.StrategyTree;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;

/** Finds the strategy with the fewest guesses in all, or as good a one as there is time for. */
public final class Solver {
  /** Beyond this, even the narrowest search takes hours. */
  public static final int MAX_CODES = 200_000;

  /** No limit on the guesses for a secret, or on the guesses tried in a position. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  private final Rules rules;
  private final CodeTable table;
  private final Guesses guesses;
  private final int mostGuesses;
  private final int threads;

  /** Makes a solver for trees in which no secret takes more than so many guesses. */
  public Solver(Rules rules, int mostGuesses, int threads) {
    this.rules = rules;
    table = CodeTable.of(rules);
    guesses = new Guesses(table);
    this.mostGuesses = mostGuesses;
    this.threads = threads;
  }

  /**
   * Returns the best tree among those that choose, in each position, from so many of the likeliest
   * guesses; or nothing if none keeps to the most guesses. At a breadth of {@link #UNLIMITED}
   * either answer is a proof.
   *
   * @param checkpoint is run, on any thread, for each position that is searched; it throws to give
   *     up
   */
  public Optional<StrategyTree> search(int breadth, Runnable checkpoint) {
    TreeSearch search = new TreeSearch(table, guesses, breadth, threads, checkpoint);
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(() -> tree(search)).join();
    } finally {
      pool.shutdown();
    }
  }

  private Optional<StrategyTree> tree(TreeSearch search) {
    if (!solve(search, Candidates.all(rules), List.of()).isExact()) {
      return Optional.empty();
    }
    return Optional.of(
        StrategyTree.of(
            rules, (candidates, turns) -> table.code(solve(search, candidates, turns).guess())));
  }

  private Verdict solve(TreeSearch search, Candidates candidates, List<Turn> turns) {
    int[] secrets = candidates.codes().stream().mapToInt(table::indexOf).toArray();
    long[] history =
        turns.stream().mapToLong(turn -> table.packing().places(turn.guess())).toArray();
    return search.solve(
        new Position(secrets, mostGuesses - turns.size(), search.route(history)),
        history,
        SizeBounds.IMPOSSIBLE);
  }
}
