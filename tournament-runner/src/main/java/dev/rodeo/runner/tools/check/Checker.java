package dev.rodeo.runner.tools.check;

import com.google.common.collect.Lists;
import dev.rodeo.runner.bot.Context;
import dev.rodeo.runner.entry.Admission;
import dev.rodeo.runner.entry.Admitted;
import dev.rodeo.runner.entry.find.Roster;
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
        CheckResultText::describeToAuthor);
  }

  /**
   * Returns the verdicts in the bots' order.
   *
   * @param listener is given each as soon as it is its turn, with the number of all
   */
  public List<CheckResult> check(List<String> entries, ObjIntConsumer<CheckResult> listener) {
    return checkAll(admission.forChecking(entries), listener);
  }

  private List<CheckResult> checkAll(List<Admitted> bots, ObjIntConsumer<CheckResult> listener) {
    StopSignal stop = context.stop();
    ExecutorService workers = stop.threads(context.threads(), "check");
    try {
      List<Future<CheckResult>> running = new ArrayList<>();
      bots.forEach(
          bot ->
              running.add(
                  workers.submit(
                      () -> new Examination(settings, bot, admission.launcher(), stop).run())));
      List<CheckResult> verdicts = new ArrayList<>();
      for (Future<CheckResult> each : running) {
        CheckResult verdict = stop.await(each);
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
}
