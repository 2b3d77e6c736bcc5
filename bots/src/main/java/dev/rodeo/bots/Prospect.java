package dev.rodeo.bots;

import dev.rodeo.spi.Code;

/**
 * A guess, and how many of the candidates can be found if it is the first of one, two, three or
 * four guesses. Each count supposes that the later guesses are chosen for that deadline. The count
 * for four is an estimate.
 */
record Prospect(Code guess, int inOne, int inTwo, double inThree, double inFour) {
  /** Any later deadline is treated as this one. */
  static final int HORIZON = 4;

  /** Returns how many are found in time, given the chance of each number of guesses left. */
  double worth(double[] chances) {
    return chances[1] * inOne + chances[2] * inTwo + chances[3] * inThree + chances[4] * inFour;
  }

  Prospect withInThree(double count) {
    return new Prospect(guess, inOne, inTwo, count, inFour);
  }

  boolean isAsGoodAs(Prospect other) {
    return inOne >= other.inOne
        && inTwo >= other.inTwo
        && inThree >= other.inThree
        && inFour >= other.inFour;
  }
}
