package dev.rodeo.runner.cli;

import static java.util.Objects.requireNonNull;

import dev.rodeo.runner.model.Settings;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code rodeo completion}. */
@Command(
    name = "completion",
    header = "Print a script that completes commands and options in bash or zsh.",
    footer = {"", "Add this line to ~/.bashrc or ~/.zshrc:", "  eval \"$(rodeo completion)\""})
final class CompletionCommand implements Subcommand {
  @Spec @Nullable CommandSpec command;

  @Override
  public int run(Settings settings, Services services) {
    CommandSpec top = requireNonNull(command).root();
    services.terminal().print(AutoComplete.bash(top.name(), top.commandLine()));
    return ExitStatus.DONE;
  }
}
