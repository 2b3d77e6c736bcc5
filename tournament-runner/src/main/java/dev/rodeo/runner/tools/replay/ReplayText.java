package dev.rodeo.runner.tools.replay;

import static dev.rodeo.runner.support.text.TextTable.left;
import static dev.rodeo.runner.support.text.TextTable.right;

import dev.rodeo.engine.referee.Reason;
import dev.rodeo.runner.model.play.RecordedMatch;
import dev.rodeo.runner.results.review.Step;
import dev.rodeo.runner.results.review.Steps;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.SafeText;
import dev.rodeo.runner.support.text.TextTable;
import dev.rodeo.spi.Rules;
import java.util.List;

/** Recorded matches as text for a terminal. */
public final class ReplayText {
  private ReplayText() {}

  /** Returns one match, guess by guess. */
  static String of(RecordedMatch match, Rules rules) {
    List<Step> steps = Steps.of(match, rules);
    TextTable table =
        new TextTable(
            right("Turn"),
            left("Bot"),
            left("Guess"),
            right("Bulls"),
            right("Cows"),
            right("Still possible"),
            left(""));
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      table.add(
          index % 2 == 0 ? Integer.toString(index / 2 + 1) : "",
          step.bot(),
          rules.format(step.guess()) + (step.contradicts() ? " *" : ""),
          Integer.toString(step.answer().bulls()),
          Integer.toString(step.answer().cows()),
          step.possibleAfter().isPresent() ? Numbers.grouped(step.possibleAfter().getAsInt()) : "?",
          step.answer().bulls() == rules.length() ? "hit" : "");
    }
    return SafeText.line("Match " + match.id() + ", rules " + rules)
        + "\n"
        + SafeText.line(
            match.first()
                + " moves first, and "
                + secret(match.firstSecret())
                + "; "
                + match.second()
                + " "
                + secret(match.secondSecret())
                + ".")
        + "\n\n"
        + (steps.isEmpty() ? "" : table + "\n")
        + (steps.stream().anyMatch(Step::contradicts)
            ? "* contradicts that bot's earlier answers, so it cannot hit; it may still tell much.\n"
            : "")
        + SafeText.line(ending(match))
        + "\n";
  }

  /** Returns a line for each match. */
  static String list(List<RecordedMatch> matches) {
    TextTable table =
        new TextTable(left("Match"), left("First"), left("Winner"), right("Turns"), left("Reason"));
    for (RecordedMatch match : matches) {
      table.add(
          match.id(),
          match.first(),
          match.winner().orElse("-"),
          Integer.toString(match.turns()),
          match.reason() + (match.detail().isEmpty() ? "" : ": " + match.detail()));
    }
    return table.toString();
  }

  private static String secret(String code) {
    return code.isEmpty() ? "has no secret" : "hides " + code;
  }

  private static String ending(RecordedMatch match) {
    String guesses = Numbers.counted(match.turns(), "guess", "guesses");
    if (match.winner().isEmpty()) {
      return match.reason() == Reason.SOLVED
          ? "A draw: both hit in " + guesses + "."
          : "A draw, after " + guesses + " each.";
    }
    String winner = match.winner().get();
    return match.reason().isForfeit()
        ? match.pairing().opponentOf(winner)
            + " forfeits ("
            + match.reason()
            + "): "
            + match.detail()
        : winner + " wins, in " + guesses + ".";
  }
}
