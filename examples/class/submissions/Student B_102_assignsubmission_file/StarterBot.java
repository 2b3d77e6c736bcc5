import dev.rodeo.spi.*;
import dev.rodeo.toolkit.*;

public class StarterBot implements Bot {
  public String name() { return "starter"; }

  public Player newPlayer() {
    return match -> {
      Candidates possible = Candidates.consistentWith(match);
      return possible.random(match.random());
    };
  }
}
