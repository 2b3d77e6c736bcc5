package dev.rodeo.runner.support.text;

/** Something that a caller can set, for a message to name in the caller's own {@link Wording}. */
public interface OptionName {
  /** Returns the option's name without its dashes, such as {@code move-time}. */
  String key();

  /** Returns its spelling in a shell command, or in text that only the command line shows. */
  default String option() {
    return Wording.COMMAND_LINE.of(this);
  }

  default String option(Object value) {
    return Wording.COMMAND_LINE.of(this, value);
  }
}
