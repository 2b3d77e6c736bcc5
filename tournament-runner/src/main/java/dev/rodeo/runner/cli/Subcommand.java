package dev.rodeo.runner.cli;

import static java.util.stream.Collectors.toSet;

import dev.rodeo.api.PlayBuilder;
import dev.rodeo.runner.model.Setting;
import dev.rodeo.runner.model.Settings;
import java.util.List;
import java.util.Set;

/** A command under {@code rodeo}, with its own options already set. */
interface Subcommand {
  /**
   * Does the work, and returns the exit status.
   *
   * @param settings those that were typed, or come from a settings file
   */
  int run(Settings settings, Services services);

  /**
   * Returns the keys that a settings file must not set, as the command has stored values for them:
   * long options' names without the dashes, and {@code entries}. It is asked with only the typed
   * arguments set.
   */
  default Set<String> storedKeys() {
    return Set.of();
  }

  /**
   * Returns the keys for which a results folder has values of its own. Isolation is not one, as
   * only the user may lower it.
   */
  static Set<String> keysOfAFolder() {
    return Setting.all().stream()
        .filter(setting -> setting.scope() != Setting.Scope.COMMAND && setting != Setting.ISOLATION)
        .map(Setting::key)
        .collect(toSet());
  }

  /** Gives a builder the settings and the entries. */
  static <B extends PlayBuilder<B>> B configure(
      B builder, Settings settings, List<String> entries) {
    settings.texts().forEach(builder::option);
    entries.forEach(builder::enter);
    return builder;
  }
}
