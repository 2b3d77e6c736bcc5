package dev.rodeo.runner.tools.check;

import com.google.common.collect.Lists;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.bot.isolation.Launcher;
import dev.rodeo.runner.entry.Admission;
import dev.rodeo.runner.entry.Admitted;
import dev.rodeo.runner.entry.students.Roster;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.support.failure.StopSignal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.ObjIntConsumer;

/** Checks entries, several at once. */
public final class Checker {
  private final Context context;
  private final Settings settings;
  private final Admission admission;

  /** Checks for a tournament with these settings, but with both kinds of secrets. */
  public Checker(Context context, Settings settings) {
    this(context, new Admission(context, settings));
    admission.enrol(settings.find(Setting.ROSTER).map(Roster::load), List.of());
  }

  private Checker(Context context, Admission admission) {
    this.context = context;
    this.settings = admission.settings();
    this.admission = admission;
  }

  /** Returns in words what a check finds of each of the bots that an admission has let in. */
  public static List<String> describe(Context context, Admission admission, List<Admitted> bots) {
    return Lists.transform(
        new Checker(context, admission).checkAll(bots, (verdict, count) -> {}),
        VerdictText::describeToAuthor);
  }

  /**
   * Returns the verdicts in the bots' order.
   *
   * @param listener is given each as soon as it is its turn, with the number of all
   */
  public List<Verdict> check(List<String> entries, ObjIntConsumer<Verdict> listener) {
    return checkAll(admission.forChecking(entries), listener);
  }

  private List<Verdict> checkAll(List<Admitted> bots, ObjIntConsumer<Verdict> listener) {
    StopSignal stop = context.stop();
    ExecutorService workers = stop.threads(context.threads(), "check");
    try {
      List<Future<Verdict>> running = new ArrayList<>();
      bots.forEach(bot -> running.add(workers.submit(() -> examine(bot))));
      List<Verdict> verdicts = new ArrayList<>();
      for (Future<Verdict> each : running) {
        Verdict verdict = stop.await(each);
        // Once shutdown has begun, a bot that it killed would look as if it had crashed.
        stop.check();
        listener.accept(verdict, bots.size());
        verdicts.add(verdict);
      }
      return verdicts;
    } finally {
      workers.shutdownNow();
    }
  }

  private Verdict examine(Admitted bot) {
    Launcher launcher = admission.launcher();
    return new Examination(
            settings,
            bot,
            launcher.runsInProcess(bot.entry().contestant()),
            () -> new TrialPlayer(launcher, bot.entry(), settings.game(), context.stop()))
        .run();
  }
}
