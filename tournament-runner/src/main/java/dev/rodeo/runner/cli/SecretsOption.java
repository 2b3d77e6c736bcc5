package dev.rodeo.runner.cli;

import dev.rodeo.runner.model.Choices;
import dev.rodeo.runner.model.Secrets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --secrets}. */
final class SecretsOption implements Chooser {
  @Option(
      names = "--secrets",
      paramLabel = "chosen|dealt",
      converter = Converters.ToSecrets.class,
      description =
          "Whether players may choose their secrets (the default), or all are dealt random ones.")
  @Nullable Secrets given;

  @Override
  public void choose(Choices choices) {
    choices.secrets(given);
  }
}
