package dev.rodeo.runner.cli;

import dev.rodeo.runner.model.Field;
import dev.rodeo.runner.model.Game;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.results.ResultsFolder;
import dev.rodeo.runner.results.standings.Settlement;
import dev.rodeo.runner.results.standings.Standings;
import dev.rodeo.runner.results.standings.StandingsText;
import dev.rodeo.runner.support.failure.InterruptionException;
import dev.rodeo.runner.support.text.Numbers;
import dev.rodeo.runner.support.text.SafeText;
import dev.rodeo.runner.support.text.Wording;
import dev.rodeo.runner.tournament.Tournament;

/** What the user sees of a tournament being played. */
final class TournamentScreen {
  private TournamentScreen() {}

  /** Plays the tournament, and returns the exit status. */
  static int play(Tournament tournament, Services services) {
    Terminal terminal = services.terminal();
    services.beginPlay();
    Settings settings = tournament.settings();
    Field field = tournament.field();
    terminal.say(
        tournament.round().map(round -> "Round " + round + ": ").orElse("")
            + Numbers.counted(field.players().size(), "bot", "bots")
            + ", "
            + Numbers.counted(field.pairings().size(), "pairing", "pairings")
            + " of "
            + Numbers.grouped(settings.matches())
            + settings.goal().map(goal -> " matches and more until clear").orElse(" matches")
            + ", seed "
            + settings.game().seed());
    try {
      Standings standings =
          tournament.play(
              new ProgressDisplay(terminal, () -> StandingsText.leaders(tournament.standings())));
      show(standings, tournament.folder(), terminal);
      if (!standings.isFinal() || !standings.settlement().map(Settlement::isSettled).orElse(true)) {
        terminal.say("The time is up. To go on: " + tournament.resumeCommand());
      }
      return standings.isFinal() ? ExitStatus.DONE : ExitStatus.CANNOT_FINISH;
    } catch (RuntimeException stopped) {
      int status = RodeoCommand.report(stopped, terminal);
      // Before the standings, which take a while in a large field.
      terminal.say("What was played is saved. To finish: " + tournament.resumeCommand());
      if (stopped instanceof InterruptionException) {
        show(tournament.standingsSoFar(), tournament.folder(), terminal);
      }
      return status;
    }
  }

  static void show(Standings standings, ResultsFolder folder, Terminal terminal) {
    // Without the seed, as people save this table and pass it on.
    Game game = standings.settings().game();
    terminal.print(
        "\n"
            + StandingsText.of(standings, Wording.COMMAND_LINE)
            + "\n"
            + SafeText.line("Rules " + game.rules() + ", results in " + folder.path())
            + "\n");
  }
}
