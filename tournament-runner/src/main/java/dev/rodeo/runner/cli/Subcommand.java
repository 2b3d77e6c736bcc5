package dev.rodeo.runner.cli;

/** A command under {@code rodeo}, with its options already set. */
interface Subcommand {
  /** Does the work, and returns the exit status. */
  int run(Services services);
}
