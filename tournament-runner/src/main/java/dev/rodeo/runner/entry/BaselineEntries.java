package dev.rodeo.runner.entry;

import com.google.common.collect.Iterables;
import dev.rodeo.runner.model.GradeScale;
import java.util.List;
import java.util.Optional;

/** Enters the baselines of a grading scale. */
final class BaselineEntries {
  private BaselineEntries() {}

  /** Gives each baseline its points. One that is not among the applicants yet is added to them. */
  static void enter(
      GradeScale scale,
      List<Applicant> applicants,
      Applications applications,
      List<String> problems) {
    for (GradeScale.Baseline baseline : scale.baselines()) {
      int place =
          Iterables.indexOf(
              applicants, each -> each.argument().alias().equals(Optional.of(baseline.entry())));
      if (place < 0) {
        List<Applicant> bots = applications.read(List.of(baseline.entry()), false, problems);
        if (bots.size() > 1) {
          problems.add(
              baseline.entry()
                  + ": it stands for "
                  + bots.size()
                  + " bots, but a baseline is one. Name one, as in my.jar#name");
        }
        if (bots.size() != 1) {
          continue;
        }
        place = Iterables.indexOf(applicants, each -> isSame(each, bots.get(0)));
        if (place < 0) {
          place = applicants.size();
          applicants.add(bots.get(0));
        }
      }
      Applicant bot = applicants.get(place);
      applicants.set(place, bot.from(bot.source().asBaseline(baseline.points())));
    }
  }

  private static boolean isSame(Applicant one, Applicant other) {
    return one.source().identity().equals(other.source().identity())
        && one.contestant().equals(other.contestant())
        && one.argument().alias().equals(other.argument().alias());
  }
}
