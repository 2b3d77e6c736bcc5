package dev.rodeo.runner.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.List;

/**
 * What is stored of a student.
 *
 * @param name without what tells namesakes apart
 * @param idHeading the heading of the column by which their platform imports a grade, if it is
 *     known
 * @param id their cell in that column
 * @param keys by which they are known again. One may be an email address
 */
public record StudentInfo(String name, String idHeading, String id, List<String> keys) {
  /** None of the parts holds a line end. */
  static final ValueType<StudentInfo> TYPE =
      new ValueType<>(
          StudentInfo.class,
          "STUDENT",
          text -> {
            List<String> lines = Splitter.on('\n').splitToList(text);
            checkArgument(lines.size() >= 3, "a student's details are cut short");
            return new StudentInfo(
                lines.get(0), lines.get(1), lines.get(2), lines.subList(3, lines.size()));
          },
          student ->
              String.join(
                  "\n",
                  Iterables.concat(
                      List.of(student.name, student.idHeading, student.id), student.keys)));
}
