package dev.rodeo.spi;

/**
 * The answer to a guess. Each symbol of the secret is matched at most once, bulls first.
 *
 * @param bulls how many symbols are right and in the right place
 * @param cows how many more are right but in the wrong place
 */
public record Feedback(int bulls, int cows) {
  /**
   * Checks the counts.
   *
   * @throws IllegalArgumentException if a count is negative
   */
  public Feedback {
    if (bulls < 0 || cows < 0) {
      throw new IllegalArgumentException(
          "bulls and cows cannot be negative, but are " + bulls + " and " + cows);
    }
  }
}
