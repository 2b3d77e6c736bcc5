package dev.rodeo.runner.promises;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Says which command lines a command and its subcommands accept. */
final class CommandFacts {
  private CommandFacts() {}

  static List<String> of(String name, CommandSpec command) {
    List<String> facts = new ArrayList<>();
    // One fact, so that an option or argument that is newly required is a break.
    facts.add(
        name
            + " requires "
            + command.positionalParameters().stream().mapToInt(each -> each.arity().min()).sum()
            + " argument(s) and the options "
            + command.options().stream()
                .filter(OptionSpec::required)
                .map(OptionSpec::longestName)
                .sorted()
                .toList());
    for (PositionalParamSpec argument : command.positionalParameters()) {
      String place = name + " takes argument " + (argument.index().min() + 1);
      facts.add(place);
      facts.addAll(details(place, argument));
    }
    for (OptionSpec option : command.options()) {
      for (String spelling : option.names()) {
        String start = name + " " + spelling;
        facts.add(start + " takes " + option.arity() + " value(s)");
        facts.addAll(details(start, option));
      }
    }
    command
        .subcommands()
        .forEach((word, each) -> facts.addAll(of(name + " " + word, each.getCommandSpec())));
    return facts;
  }

  private static List<String> details(String start, ArgSpec argument) {
    List<String> facts = new ArrayList<>();
    if (argument.isMultiValue()) {
      facts.add(start + " repeatedly");
    }
    if (argument.paramLabel().equals("on|off")) {
      Collections.addAll(facts, start + "=on", start + "=off");
    }
    if (argument.type().isEnum()) {
      for (Object choice : argument.type().getEnumConstants()) {
        facts.add(start + "=" + choice.toString().toLowerCase(Locale.ROOT));
      }
    }
    return facts;
  }
}
