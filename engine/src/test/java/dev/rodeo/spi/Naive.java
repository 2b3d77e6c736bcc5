package dev.rodeo.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The game written as plainly as possible, for tuned code to be compared with. */
public final class Naive {
  private Naive() {}

  /** Strikes out the bulls, and then one symbol of the secret for each cow. */
  public static Feedback score(Code secret, Code guess) {
    List<Integer> secretRest = new ArrayList<>();
    List<Integer> guessRest = new ArrayList<>();
    for (int position = 0; position < secret.length(); position++) {
      if (secret.symbolAt(position) != guess.symbolAt(position)) {
        secretRest.add(secret.symbolAt(position));
        guessRest.add(guess.symbolAt(position));
      }
    }
    int cows = 0;
    for (Integer symbol : guessRest) {
      cows += secretRest.remove(symbol) ? 1 : 0;
    }
    return new Feedback(secret.length() - guessRest.size(), cows);
  }

  /** Counts through every row of symbols, and keeps those that the rules allow. */
  public static List<Code> allCodes(Rules rules) {
    List<Code> codes = new ArrayList<>();
    for (int number = 0; number < Math.pow(rules.symbols(), rules.length()); number++) {
      String digits = Integer.toString(number, rules.symbols());
      String text = "0".repeat(rules.length() - digits.length()) + digits;
      if ((rules.allowsRepeats() || text.chars().distinct().count() == text.length())
          && (rules.allowsLeadingZero() || !text.startsWith("0"))) {
        codes.add(Code.parse(text));
      }
    }
    return codes;
  }

  /** Returns the rules of every size and variant, equal turns aside. */
  public static List<Rules> allRules() {
    List<Rules> all = new ArrayList<>();
    for (int length = 1; length <= 10; length++) {
      for (int symbols = 2; symbols <= 36; symbols++) {
        for (String zero : List.of("", "+no-leading-zero")) {
          all.add(Rules.parse(length + "x" + symbols + "+repeats" + zero));
          if (length <= symbols) {
            all.add(Rules.parse(length + "x" + symbols + zero));
          }
        }
      }
    }
    return all;
  }

  /** Returns a valid code near another: random codes of large rules have too little in common. */
  public static Code near(Code code, Rules rules, Random random) {
    Code result = code;
    for (int edits = random.nextInt(2 * rules.length() + 1); edits > 0; edits--) {
      int[] row = new int[rules.length()];
      for (int position = 0; position < row.length; position++) {
        row[position] = result.symbolAt(position);
      }
      int to = random.nextInt(row.length);
      int from = random.nextInt(row.length);
      int replaced = row[to];
      row[to] = row[from];
      row[from] =
          switch (random.nextInt(3)) {
            case 0 -> replaced;
            case 1 -> row[from];
            default -> random.nextInt(rules.symbols());
          };
      result = rules.isValid(Code.of(row)) ? Code.of(row) : result;
    }
    return result;
  }
}
