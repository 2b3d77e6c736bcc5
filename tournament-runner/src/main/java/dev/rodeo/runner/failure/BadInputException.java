package dev.rodeo.runner.failure;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** Something that the user can mend. Each problem names the thing, the cause and the mend. */
public final class BadInputException extends RuntimeException {
  private final ImmutableList<String> problems;

  public BadInputException(String problem) {
    this(List.of(problem));
  }

  public BadInputException(List<String> problems) {
    super(String.join("\n", problems));
    this.problems = ImmutableList.copyOf(problems);
  }

  public ImmutableList<String> problems() {
    return problems;
  }
}
