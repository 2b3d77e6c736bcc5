package dev.rodeo.runner.tools.duel;

import dev.rodeo.runner.model.Interval;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.model.play.PairTable;
import dev.rodeo.runner.results.rating.SequentialTest;
import dev.rodeo.runner.results.rating.Skills;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.Wording;
import dev.rodeo.spi.Outcome;
import java.math.BigDecimal;

/** Says what a duel has and has not shown. */
public final class DuelText {
  private final DuelState state;
  private final Wording wording;
  private final SequentialTest test;
  private final String challenger;
  private final String holder;

  private DuelText(DuelState state, Wording wording) {
    this.wording = wording;
    this.state = state;
    test = state.test();
    challenger = state.challenger();
    holder = state.holder();
  }

  /** Returns the verdict and the figures. */
  public static String of(DuelState state, Wording wording) {
    return new DuelText(state, wording).whole();
  }

  /** Returns a few words on how far it has come. */
  public static String progress(DuelState state) {
    return Numbers.grouped(state.table().matches())
        + " matches, evidence "
        + Numbers.signed(state.evidence(), 2);
  }

  private String whole() {
    PairTable table = state.table();
    Interval lead = state.lead();
    return verdict(lead)
        + "\n\n"
        + challenger
        + " against "
        + holder
        + ": "
        + Numbers.signed(lead.value(), 1)
        + " +/- "
        + lead.marginText(1)
        + " Elo, "
        + (state.sample().isCorrected()
            ? "a skill of " + Numbers.percent(Skills.interval(table).value(), 2) + " and "
            : "")
        + "a score of "
        + Numbers.percent(table.points().score(), 2)
        + " in "
        + Numbers.grouped(table.matches())
        + " matches.\n"
        + "Wins "
        + Numbers.grouped(table.matches(Outcome.WIN))
        + ", draws "
        + Numbers.grouped(table.matches(Outcome.DRAW))
        + ", losses "
        + Numbers.grouped(table.matches(Outcome.LOSS))
        + (state.isWithheld() ? ".\n" : odds());
  }

  private String odds() {
    return ". Chance of being the stronger: "
        + chance(state.chanceOfBeingStronger())
        + ".\n"
        + "Log-likelihood ratio "
        + Numbers.signed(state.evidence(), 2)
        + "; it decides at "
        + Numbers.signed(test.lowerBound(), 2)
        + " or "
        + Numbers.signed(test.upperBound(), 2)
        + ".\n";
  }

  private String verdict(Interval lead) {
    if (state.isWithheld()) {
      return "No verdict: the test needs matches that do not depend on each other.";
    }
    return switch (state.decision()) {
      case FOR_ELO1 ->
          challenger
              + " is "
              + above(test.elo0())
              + ". Were it not, this would be said at most "
              + percent(test.alpha())
              + " of the time.\nThat does not show a lead of "
              + plain(test.elo1())
              + " Elo or more.";
      case FOR_ELO0 ->
          challenger
              + " is not "
              + atLeast(test.elo1())
              + ". Were it so, this would be said at most "
              + percent(test.beta())
              + " of the time.\n"
              + (lead.high() < 0
                  ? "It looks weaker; to test that, swap the two."
                  : "That does not show that it is weaker, nor that the two are equal.");
      case OPEN ->
          "Undecided: nothing has been shown about which of "
              + challenger
              + " and "
              + holder
              + " is stronger.\nRaise "
              + wording.of(Setting.MAX_MATCHES)
              + ", or set "
              + wording.of(Setting.ELO0)
              + " and "
              + wording.of(Setting.ELO1)
              + " further apart.";
    };
  }

  private String above(double elo) {
    if (elo < 0) {
      return "less than " + plain(-elo) + " Elo weaker than " + holder;
    }
    return (elo == 0 ? "" : "more than " + plain(elo) + " Elo ") + "stronger than " + holder;
  }

  private String atLeast(double elo) {
    if (elo < 0) {
      return "within " + plain(-elo) + " Elo of " + holder + ", or stronger";
    }
    return elo == 0
        ? "as strong as " + holder
        : plain(elo) + " or more Elo stronger than " + holder;
  }

  /** Rounding must not make a chance a certainty. */
  private static String chance(double fraction) {
    if (fraction > 0.999) {
      return "over 99.9%";
    }
    return fraction < 0.001 ? "under 0.1%" : Numbers.percent(fraction, 1);
  }

  private static String percent(double fraction) {
    return BigDecimal.valueOf(fraction).movePointRight(2).stripTrailingZeros().toPlainString()
        + "%";
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
