package dev.rodeo.runner.packaged;

import java.nio.file.Files;
import java.nio.file.Path;

/** The options with which a test starts the packaged command soonest. */
public final class QuickStart {
  /** These runs are too short for the optimising compiler to pay. */
  private static final String PLAIN = "-XX:TieredStopAtLevel=1 -Xlog:cds*=off:stderr";

  public static final String OPTIONS = PLAIN + archiveClasses();

  private QuickStart() {}

  /** Lets one small tournament archive the classes that it loads. Not every JVM can. */
  private static String archiveClasses() {
    Path folder = RunFolder.create("classes");
    Path archive = folder.resolve("rodeo.jsa");
    // The launcher splits its options at spaces.
    if (archive.toString().contains(" ")) {
      return "";
    }
    Cli.Result result =
        new Cli(folder)
            .with("RODEO_JAVA_OPTIONS", PLAIN + " -XX:ArchiveClassesAtExit=" + archive)
            .run("run knuth entropy --rules 2x4 --matches 2");
    return result.status() == 0 && Files.exists(archive) ? " -XX:SharedArchiveFile=" + archive : "";
  }
}
