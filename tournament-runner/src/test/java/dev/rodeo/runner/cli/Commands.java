package dev.rodeo.runner.cli;

import picocli.CommandLine;

/** Lets tests in other packages see all the commands and their options. */
public final class Commands {
  private Commands() {}

  public static CommandLine all() {
    return new RodeoCommand().commandLine();
  }
}
