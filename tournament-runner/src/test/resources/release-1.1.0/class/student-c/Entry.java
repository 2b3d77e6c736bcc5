import dev.rodeo.spi.*;
import dev.rodeo.toolkit.Strategy;

public class Entry implements Bot {
  public String name() { return "entry"; }

  public Player newPlayer() { return Strategy.MOST_PARTS; }
}
