package dev.rodeo.runner.entry;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.rodeo.runner.entry.find.Enrolment;
import dev.rodeo.runner.entry.find.Source;
import dev.rodeo.runner.entry.find.Student;
import dev.rodeo.runner.model.Contestant;
import dev.rodeo.runner.model.Facts;
import dev.rodeo.runner.support.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Labels the students among the applicants, and adds those who handed in nothing. */
final class StudentLabels {
  private StudentLabels() {}

  static List<Applicant> apply(List<Applicant> applicants, Enrolment enrolment, Messages messages) {
    // A sweep makes several applicants of one source.
    Map<String, Student> students = new LinkedHashMap<>();
    for (Applicant each : applicants) {
      Student.of(each.source().facts())
          .ifPresent(student -> students.putIfAbsent(each.source().identity(), student));
    }
    Set<Student> replaced = Enrolment.replaced(List.copyOf(students.values()));
    Enrolment.Outcome outcome =
        enrolment.enrol(
            students.values().stream().filter(each -> !replaced.contains(each)).toList());
    Map<String, Student> absent = new LinkedHashMap<>();
    outcome.absent().forEach(each -> absent.put(each.label(), each.student()));

    List<Applicant> labelled = new ArrayList<>();
    for (Applicant each : applicants) {
      Source source = each.source();
      Student student = students.get(source.identity());
      if (student == null) {
        // What a student sent some other way is entered under their label.
        Optional<Student> meant =
            each.argument()
                .alias()
                .flatMap(
                    alias ->
                        Optional.ofNullable(absent.remove(alias))
                            .or(() -> enrolment.storedAs(alias))
                            .or(
                                () ->
                                    Optional.of(Student.ofFolder(alias))
                                        .filter(unused -> isWork(each))));
        labelled.add(each.from(source.with(meant.map(Student::facts).orElse(Facts.NONE))));
      } else if (replaced.contains(student)) {
        messages.note("skipped " + source.shown() + ": a later download has that student too");
      } else {
        Enrolment.Enrolled enrolled = requireNonNull(outcome.present().get(student));
        labelled.add(
            each.from(source.filedUnder(enrolled.label()).with(enrolled.student().facts())));
      }
    }
    absent.forEach(
        (label, student) ->
            labelled.add(
                new Applicant(
                    new EntryArgument(
                        label,
                        Optional.empty(),
                        label,
                        Optional.empty(),
                        ImmutableList.of(ImmutableSortedMap.of())),
                    Source.absent(label).with(student.facts()),
                    Contestant.NONE,
                    Applicant.Route.FOUND,
                    false,
                    false)));
    return labelled;
  }

  private static boolean isWork(Applicant applicant) {
    return !applicant.contestant().bundled() && !applicant.contestant().isSupplied();
  }
}
