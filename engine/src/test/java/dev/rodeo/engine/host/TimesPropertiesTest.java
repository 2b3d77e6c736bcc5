package dev.rodeo.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rodeo.engine.plugin.PluginBot;
import dev.rodeo.engine.protocol.LineReader;
import dev.rodeo.engine.protocol.Protocol;
import dev.rodeo.spi.Bot;
import dev.rodeo.spi.Code;
import dev.rodeo.spi.Player;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TimesPropertiesTest {
  @Provide
  Arbitrary<String> times() {
    return Arbitraries.oneOf(
        Arbitraries.longs().map(Object::toString),
        Arbitraries.of(
            "", "off", "0", "9223372036854", "9223372036855", "99999999999999999999", "1.5"));
  }

  @Property(seed = "1", tries = 300)
  void aBotIsNeverShownMoreTimeThanItWasTold(
      @ForAll("times") String moveTime, @ForAll("times") String left) throws IOException {
    check(moveTime, left);
  }

  static void check(String moveTime, String left) throws IOException {
    List<Optional<Duration>> seen = new ArrayList<>();
    Bot bot =
        new Bot() {
          @Override
          public String name() {
            return "watch";
          }

          @Override
          public Player newPlayer() {
            return match -> {
              seen.add(match.moveTime());
              seen.add(match.timeLeft());
              return Code.parse("0123");
            };
          }
        };
    String lines = "rules 4x10\nstart 1 first 7 10 " + moveTime + "\nguess 1 " + left + "\n";
    Answers answers = new Answers(OutputStream.nullOutputStream());

    new Session(
            () -> new PluginBot(TimesPropertiesTest.class.getClassLoader(), () -> bot),
            true,
            answers,
            new StackReporter(answers, 1000, 1000),
            new LineReader(
                answers.sendingBeforeEachWait(new ByteArrayInputStream(lines.getBytes(UTF_8))),
                Protocol.MAX_LINE))
        .serve();

    assertThat(seen).hasSize(2);
    assertThat(seen.get(0)).isEqualTo(duration(moveTime));
    assertThat(seen.get(1).isPresent()).isEqualTo(seen.get(0).isPresent());
    assertThat(seen.get(1).orElse(Duration.ZERO))
        .isBetween(Duration.ZERO, duration(left).orElse(Duration.ZERO));
  }

  private static Optional<Duration> duration(String millis) {
    return millis.matches("[0-9]{1,19}") && new BigInteger(millis).bitLength() < Long.SIZE
        ? Optional.of(Duration.ofNanos(TimeUnit.MILLISECONDS.toNanos(Long.parseLong(millis))))
        : Optional.empty();
  }
}
