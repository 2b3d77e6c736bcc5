package dev.rodeo.runner.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a page, as it stands, in headless Chromium. */
final class Browser {
  private static final String HARNESS =
      """
      <!DOCTYPE html><meta charset="utf-8"><pre id="said"></pre>
      <script>
      const say = (text) => document.getElementById("said").append(encodeURIComponent(text) + " ");
      function probe(page) {
        const one = (selector) => page.querySelector(selector);
        const count = (selector) => page.querySelectorAll(selector).length;
        try { %s } catch (error) { say(error); }
      }
      </script>
      <iframe width="390" height="800" src="%s" onload="probe(this.contentDocument)"></iframe>
      """;

  private Browser() {}

  /**
   * Runs a script on the page in a frame as wide as a phone, and returns all that it gave to {@code
   * say}.
   */
  static List<String> probe(Path page, Path scratch, String script)
      throws IOException, InterruptedException {
    Path harness =
        Files.writeString(scratch.resolve("harness.html"), HARNESS.formatted(script, page.toUri()));
    List<String> command =
        Lists.newArrayList(
            "chromium",
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--user-data-dir=" + scratch.resolve("profile"),
            "--allow-file-access-from-files",
            "--dump-dom");
    if (new UnixSystem().getUid() == 0) {
      command.add("--no-sandbox");
    }
    command.add(harness.toUri().toString());
    Path out = scratch.resolve("dom.html");
    Path err = scratch.resolve("chromium.log");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("Chromium ended").isTrue();
    } finally {
      process.destroyForcibly();
    }
    Matcher said = Pattern.compile("<pre id=\"said\">(.*?)</pre>").matcher(Cli.read(out));
    assertThat(said.find()).as(Cli.read(err)).isTrue();
    return Splitter.on(' ')
        .omitEmptyStrings()
        .splitToStream(said.group(1))
        .map(text -> URLDecoder.decode(text, UTF_8))
        .toList();
  }
}
