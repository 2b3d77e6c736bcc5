package dev.rodeo.engine.plugin;

import static java.util.Objects.requireNonNull;

import dev.rodeo.engine.referee.Fault;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Reason;
import dev.rodeo.engine.referee.RunningBot;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Rules;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One copy of a Java bot, called on the caller's thread and without a clock. */
public final class PluginBot implements RunningBot {
  private final ClassLoader loader;
  private final Supplier<Bot> constructor;
  private final Consumer<Throwable> onThrow;
  private @Nullable Bot bot;
  private @Nullable Rules plainRules;

  /** Stands for the bot that the constructor will make. The loader is its context loader. */
  public PluginBot(ClassLoader loader, Supplier<Bot> constructor) {
    this(loader, constructor, thrown -> {});
  }

  /** Also passes on whatever the bot throws, of which a fault keeps only the text. */
  public PluginBot(ClassLoader loader, Supplier<Bot> constructor, Consumer<Throwable> onThrow) {
    this.onThrow = onThrow;
    this.loader = loader;
    this.constructor = constructor;
  }

  /** Stands for one of the classes in the services file that the loader sees. */
  public static PluginBot of(PluginClassLoader loader, String className) {
    return new PluginBot(loader, () -> Providers.create(loader, className));
  }

  /** Takes the bot through its life cycle, up to the first match. */
  public Startup start(StartRequest request) {
    ClassLoader callersLoader = enter();
    BotInfo info = BotInfo.UNKNOWN;
    String step = "its constructor";
    try {
      Bot created = constructor.get();
      step = "configure";
      try {
        created.configure(request.parameters());
      } catch (IllegalArgumentException refusal) {
        if (request.parameters().isEmpty()) {
          throw refusal;
        }
        onThrow.accept(refusal);
        String hint = refusal instanceof NumberFormatException ? "a number is needed. " : "";
        String detail = "refused its parameters: " + hint + refusal.getMessage();
        return Startup.failed(info, new Fault(Reason.EXCEPTION, detail));
      }
      step = "name(), version() or description()";
      info = describe(created);
      if (info.name().isBlank()) {
        String detail = "name() returned no name; make it return one, such as \"my-bot\"";
        return Startup.failed(info, new Fault(Reason.EXCEPTION, detail));
      }
      step = "supports";
      Rules rules = request.rules();
      boolean supported = created.supports(rules);
      if (!supported && !rules.equals(rules.withoutAlphabet())) {
        // A bot that knows the game by its name plays it in any spelling, and is not shown this
        // one.
        rules = rules.withoutAlphabet();
        plainRules = rules;
        supported = created.supports(rules);
      }
      if (supported && request.prepare()) {
        step = "prepare";
        created.prepare(rules);
        bot = created;
      }
      return Startup.of(info, supported);
    } catch (Throwable thrown) {
      onThrow.accept(thrown);
      return Startup.failed(info, Faults.atStart(step, thrown));
    } finally {
      exit(callersLoader);
    }
  }

  @Override
  public PluginSeat sit(PlayerView view) {
    if (plainRules != null) {
      view.showRules(plainRules);
    }
    return new PluginSeat(this, requireNonNull(bot, "the bot is not prepared"), view);
  }

  private static BotInfo describe(Bot bot) {
    return new BotInfo(
        Objects.requireNonNullElse(bot.name(), ""),
        Objects.requireNonNullElse(bot.version(), ""),
        Objects.requireNonNullElse(bot.description(), ""),
        bot.allowsInterleaving());
  }

  /** Returns the fault of a player that threw this. */
  Fault threw(Throwable thrown) {
    onThrow.accept(thrown);
    return Faults.of("threw", thrown);
  }

  /** Begins a call of the bot, and returns the loader to give to {@link #exit}. */
  ClassLoader enter() {
    Thread thread = Thread.currentThread();
    ClassLoader callersLoader = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    return callersLoader;
  }

  static void exit(ClassLoader callersLoader) {
    Thread.currentThread().setContextClassLoader(callersLoader);
    // A bot that interrupts its own thread must not break the next wait, ours or its opponent's.
    Thread.interrupted();
  }
}
