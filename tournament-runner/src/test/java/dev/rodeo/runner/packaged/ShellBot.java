package dev.rodeo.runner.packaged;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes bots in the shell's language, which start far sooner than a JVM. */
public final class ShellBot {
  /** A legal answer to {@code guess}. */
  public static final String PLAY = "echo play $id 0123";

  private ShellBot() {}

  /**
   * Writes a bot whose commands for a guess can read {@code id}, {@code order} and {@code seed}.
   */
  public static void write(Path folder, String onGuess) throws IOException {
    write(folder, "", onGuess);
  }

  public static void write(Path folder, String onStartUp, String onGuess) throws IOException {
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("bot.properties"), "command = sh bot.sh\n");
    Files.writeString(
        folder.resolve("bot.sh"),
        """
        %s
        while read -r verb id third fourth rest; do
          case $verb in
            rules) echo ready ;;
            start) order=$third seed=$fourth ;;
            choose) echo play $id 4567 ;;
            guess) %s ;;
            end) echo done $id ;;
          esac
        done
        """
            .formatted(onStartUp, onGuess));
  }
}
