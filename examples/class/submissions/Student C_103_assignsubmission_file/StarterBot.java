import dev.rodeo.spi.*;
import dev.rodeo.toolkit.*;

public class StarterBot implements Bot {
  public String name() { return "starter"; }

  public Player newPlayer() {
    return match -> {
      Candidates possible = Candidates.consistentWith(match);
      return match.myTurns().size() < 4 ? match.rules().randomCode(match.random()) : possible.first();
    };
  }
}
