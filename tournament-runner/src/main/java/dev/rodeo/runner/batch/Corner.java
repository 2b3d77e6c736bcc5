package dev.rodeo.runner.batch;

import static java.util.Objects.requireNonNull;

import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.MatchResult;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.RunningBot;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.engine.referee.Side;
import dev.rodeo.runner.tournament.Entry;
import dev.rodeo.runner.tournament.Pairing;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One bot's side of a batch: it borrows a copy, logs its faults and replaces it when it breaks. */
final class Corner implements RunningBot, AutoCloseable {
  private final BotSupply supply;
  private final Entry entry;
  private final Pairing pairing;
  private @Nullable BotCopy copy;
  private ThinkTime thought = ThinkTime.NONE;

  Corner(BotSupply supply, Entry entry, Pairing pairing) {
    this.supply = supply;
    this.entry = entry;
    this.pairing = pairing;
  }

  @Override
  public Seat sit(PlayerView view) {
    if (copy == null) {
      copy = supply.borrow(entry);
    }
    return copy.sit(view);
  }

  void afterMatch(long number, MatchResult result, Side side, List<Restart> restarts) {
    Fault forfeit = result.winner() == side.other() ? result.fault() : null;
    if (forfeit != null) {
      supply.logFault(entry, () -> "match " + pairing.matchId(number), forfeit);
    }
    Optional<Fault> breakdown = requireNonNull(copy).breakdown();
    if (breakdown.isPresent()) {
      if (!breakdown.get().equals(forfeit)) {
        supply.logFault(entry, () -> "after match " + pairing.matchId(number), breakdown.get());
      }
      restarts.add(new Restart(pairing, number, entry.label(), breakdown.get().reason()));
      close();
    }
  }

  ThinkTime thinkTime() {
    if (copy != null) {
      thought = thought.plus(copy.takeThinkTime());
    }
    return thought;
  }

  @Override
  public void close() {
    if (copy != null) {
      thought = thought.plus(copy.takeThinkTime());
      supply.giveBack(entry, copy);
      copy = null;
    }
  }
}
