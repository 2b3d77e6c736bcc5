package dev.rodeo.bots;

import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Rules;
import dev.rodeo.toolkit.Candidates;

/** What the bundled bots have in common. Unless it says otherwise, a bot lists the codes. */
abstract class BundledBot implements Bot {
  private final String name;
  private final String description;

  BundledBot(String name, String description) {
    this.name = name;
    this.description = description;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String version() {
    return "1";
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public boolean supports(Rules rules) {
    return Candidates.canList(rules);
  }

  @Override
  public void prepare(Rules rules) {
    // The first call lists the codes, which should not count towards a move.
    Candidates.all(rules);
  }

  @Override
  public boolean allowsInterleaving() {
    return true;
  }
}
