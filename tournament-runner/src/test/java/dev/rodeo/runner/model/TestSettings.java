package dev.rodeo.runner.model;

/** Settings for tests that need no command line. */
public final class TestSettings {
  private TestSettings() {}

  public static Settings of(Game game, long matches) {
    return Settings.DEFAULT
        .with(Setting.RULES, game.rules())
        .with(Setting.MAX_TURNS, game.maxTurns())
        .with(Setting.SECRETS, game.secrets())
        .with(Setting.SEED, game.seed())
        .with(Setting.MATCHES, matches);
  }

  public static Settings of(long matches) {
    return Settings.DEFAULT.with(Setting.SEED, "seed").with(Setting.MATCHES, matches);
  }
}
