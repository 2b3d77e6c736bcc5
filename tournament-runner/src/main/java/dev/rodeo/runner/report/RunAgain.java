package dev.rodeo.runner.report;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.rodeo.runner.text.SafeText;
import dev.rodeo.runner.tournament.Entry;
import dev.rodeo.runner.tournament.Field;
import dev.rodeo.runner.tournament.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The command that plays a tournament again. Labels seed the matches, so each is fixed with an
 * alias wherever the command line can say it. Rejected entries are left out: to name one is an
 * error.
 *
 * @param unpinned the labels that no alias can give, and that rest on a bot's or file's own name
 */
record RunAgain(ImmutableList<String> words, ImmutableList<String> unpinned) {
  private static final int LINE = 76;

  static RunAgain of(Settings settings, Field field) {
    Map<String, String> options = new LinkedHashMap<>(settings.fixedOptions());
    options.put("--matches", Long.toString(settings.matches()));
    settings.isolation().ifPresent(level -> options.put("--isolation", level.toString()));
    List<String> words = Lists.newArrayList("rodeo", "run");
    options.forEach((option, value) -> words.add(option + "=" + SafeText.shellWord(value)));

    ImmutableListMultimap<String, Entry> byStem = Multimaps.index(field.players(), RunAgain::stem);
    List<String> entries = new ArrayList<>();
    ImmutableList.Builder<String> unpinned = ImmutableList.builder();
    for (Entry entry : field.players()) {
      String argument = entry.origin();
      if (!entry.contestant().bundled() || !entry.label().equals(entry.origin())) {
        Optional<String> alias = alias(entry, byStem.get(stem(entry)));
        if (alias.isPresent()) {
          argument = alias.get() + "=" + argument;
        } else {
          unpinned.add(entry.label());
        }
      }
      if (entry.gauntlet()) {
        words.add("--gauntlet=" + SafeText.shellWord(argument));
      } else {
        entries.add(argument);
      }
    }
    if (entries.stream().anyMatch(entry -> entry.startsWith("-"))) {
      words.add("--");
    }
    entries.forEach(entry -> words.add(SafeText.shellWord(entry)));
    return new RunAgain(ImmutableList.copyOf(words), unpinned.build());
  }

  /** Returns the command for a POSIX shell, in continued lines. */
  String text() {
    StringBuilder text = new StringBuilder(words.get(0));
    int lineStart = 0;
    for (String word : words.subList(1, words.size())) {
      if (text.length() - lineStart + word.length() > LINE) {
        lineStart = text.append(" \\\n").length();
        text.append(' ');
      }
      text.append(' ').append(word);
    }
    return text.toString();
  }

  /**
   * An alias cannot hold an equals sign, so it cannot spell out parameters. But bots that share one
   * have their parameters added to it, as in a sweep.
   */
  private static Optional<String> alias(Entry entry, List<Entry> sameStem) {
    String stem = stem(entry);
    boolean staysTheSame =
        stem.equals(entry.label())
            || (sameStem.size() > 1
                && sameStem.stream()
                    .allMatch(other -> other.label().equals(stem + parameters(other))));
    return staysTheSame && !stem.contains("=") && !stem.startsWith("cmd:")
        ? Optional.of(stem)
        : Optional.empty();
  }

  /** Returns the label without the parameters at its end. */
  private static String stem(Entry entry) {
    String label = entry.label();
    String parameters = parameters(entry);
    return label.endsWith(parameters)
        ? label.substring(0, label.length() - parameters.length())
        : label;
  }

  private static String parameters(Entry entry) {
    Map<String, String> parameters = entry.contestant().parameters();
    return parameters.isEmpty()
        ? ""
        : "@" + Joiner.on(',').withKeyValueSeparator('=').join(parameters);
  }
}
