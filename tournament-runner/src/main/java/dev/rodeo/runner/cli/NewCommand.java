package dev.rodeo.runner.cli;

import dev.rodeo.runner.model.Settings;
import dev.rodeo.runner.tools.scaffold.BotName;
import dev.rodeo.runner.tools.scaffold.Scaffold;
import dev.rodeo.runner.tools.scaffold.Template;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rodeo new}. */
@Command(
    name = "new",
    header = "Start a bot of your own.",
    description = "It writes a working bot in the current folder, and never overwrites.%n",
    footer = {"", "Examples:", "  rodeo new my-bot", "  rodeo new my-bot --template python"})
final class NewCommand implements Subcommand {
  @Parameters(paramLabel = "NAME", description = "The bot's name: letters, digits, - and _.")
  String name = "";

  @Option(
      names = "--template",
      paramLabel = "KIND",
      description =
          "maven (the default): a project with tests, in ./NAME. single-file: one Java file."
              + " python: one Python file.")
  Template template = Template.MAVEN;

  @Override
  public int run(Settings settings, Services services) {
    BotName bot = new BotName(name);
    Scaffold.create(template, bot, Path.of("").toAbsolutePath());
    String commands = String.join("\n  ", template.nextCommands(bot));
    services
        .terminal()
        .print("Wrote " + template.fileName(bot) + ". Next:\n\n  " + commands + "\n");
    return ExitStatus.DONE;
  }
}
