package dev.rodeo.engine.plugin;

import dev.rodeo.engine.referee.Deal;
import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.Move;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reason;
import dev.rodeo.engine.referee.Reply;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.MatchSetup;
import dev.rodeo.spi.MatchView;
import dev.rodeo.spi.Outcome;
import dev.rodeo.spi.Player;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Java bot's place in one match. Its player chooses a secret if its class overrides {@link
 * Player#chooseSecret}, and is otherwise dealt one.
 */
public final class PluginSeat implements Seat {
  private static final ClassValue<Boolean> CHOOSES = overriding("chooseSecret", MatchSetup.class);
  private static final ClassValue<Boolean> HEARS_END =
      overriding("matchEnded", MatchView.class, Outcome.class);
  private static final Fault NO_PLAYER =
      new Fault(Reason.EXCEPTION, "newPlayer returned null instead of a player");

  private final PluginBot plugin;
  private final Bot bot;
  private final PlayerView view;
  private final MatchView shown;
  private boolean askedForPlayer;
  private @Nullable Player player;

  /** Why there is no player. It is the reply to the first guess, whoever sets the secrets. */
  private Fault noPlayer = NO_PLAYER;

  PluginSeat(PluginBot plugin, Bot bot, PlayerView view) {
    this.plugin = plugin;
    this.bot = bot;
    this.view = view;
    shown = new BotView(view);
  }

  /** Makes the player if need be, and returns whether it chooses its secret. */
  public boolean choosesSecret() {
    return playerIs(CHOOSES);
  }

  /** Makes the player if need be, and returns whether it wants to hear how the match ended. */
  public boolean hearsEnd() {
    return playerIs(HEARS_END);
  }

  @Override
  public Reply move() {
    if (!view.hasSecret() && !choosesSecret()) {
      return new Deal();
    }
    Player mover = player();
    if (mover == null) {
      return noPlayer;
    }
    ClassLoader callersLoader = plugin.enter();
    try {
      if (view.hasSecret()) {
        return new Move(mover.guess(shown));
      }
      return new Move(mover.chooseSecret(shown));
    } catch (Throwable thrown) {
      return plugin.threw(thrown);
    } finally {
      PluginBot.exit(callersLoader);
    }
  }

  @Override
  public Optional<Fault> leave(Outcome outcome) {
    Player listener = view.hasSecret() ? player() : null;
    if (listener == null || !hearsEnd()) {
      return Optional.empty();
    }
    ClassLoader callersLoader = plugin.enter();
    try {
      listener.matchEnded(shown, outcome);
      return Optional.empty();
    } catch (Throwable thrown) {
      return Optional.of(plugin.threw(thrown));
    } finally {
      PluginBot.exit(callersLoader);
    }
  }

  private boolean playerIs(ClassValue<Boolean> kind) {
    Player made = player();
    return made != null && kind.get(made.getClass());
  }

  private @Nullable Player player() {
    if (!askedForPlayer) {
      askedForPlayer = true;
      ClassLoader callersLoader = plugin.enter();
      try {
        player = bot.newPlayer();
      } catch (Throwable thrown) {
        noPlayer = plugin.threw(thrown);
      } finally {
        PluginBot.exit(callersLoader);
      }
    }
    return player;
  }

  private static ClassValue<Boolean> overriding(String method, Class<?>... parameters) {
    return new ClassValue<>() {
      @Override
      protected Boolean computeValue(Class<?> type) {
        try {
          return type.getMethod(method, parameters).getDeclaringClass() != Player.class;
        } catch (NoSuchMethodException | LinkageError cannotTell) {
          // To call the method is right either way.
          return true;
        }
      }
    };
  }
}
