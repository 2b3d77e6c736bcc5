package dev.rodeo.runner.packaged;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A Windows with a JDK, Python and the packaged command, and no more. */
public final class Wine implements AutoCloseable {
  public static final String RODEO = "C:\\Program Files\\My Rodeo";
  public static final String PYTHON = "C:\\Pythön";

  /** Outside Windows-1252, which is this Windows' code page. */
  public static final String TEMP = "C:\\Олена\\Temp";

  private final Path prefix;

  public Wine(Path prefix) throws IOException {
    this.prefix = prefix;
    Path programs = Path.of(requireNonNull(System.getProperty("rodeo.windows"), "-Drodeo.windows"));
    // Wine's server is to outlive each command, so that none meets it while it shuts down.
    host("wineserver", "-p");
    host("wine", "wineboot", "-i");
    host("wine", "winecfg", "-v", "win10");

    Files.createSymbolicLink(file("C:\\jdk"), programs.resolve("Library/lib/jvm"));
    Files.createSymbolicLink(file(PYTHON), programs);
    Files.createDirectories(file(TEMP));
    ResultsFolders.copy(Cli.DISTRIBUTION, file(RODEO));
    ResultsFolders.copy(Path.of("src/test/resources/windows"), file("C:\\"));
  }

  /** Returns where a file on C: lies on this machine. */
  public Path file(String windowsPath) {
    return prefix.resolve("drive_c").resolve(windowsPath.substring(3).replace('\\', '/'));
  }

  /** Makes a network share, which is also the drive {@code N:}. */
  public Path share(String server, String name) throws IOException {
    Path devices = prefix.resolve("dosdevices");
    Path share = Files.createDirectories(devices.resolve("unc").resolve(server).resolve(name));
    Files.createSymbolicLink(
        devices.resolve("n:"), Files.createDirectory(prefix.resolve("mapped")));
    host("wine", "reg", "add", "HKLM\\Software\\Wine\\Drives", "/v", "n:", "/d", "network", "/f");
    // Drives' kinds are read at the start.
    close();
    host("wineserver", "-p");
    host("wine", "wineboot");
    return share;
  }

  public Cli.Result run(Path folder, String line) throws IOException {
    return start(folder, line).finish();
  }

  /** Gives a line to cmd. Output goes to files, as a pipe stays open while Wine's server lives. */
  public Cli.Running start(Path folder, String line) throws IOException {
    Path out = Files.createTempFile(prefix.resolve("drive_c"), "out", "");
    Path err = Files.createTempFile(prefix.resolve("drive_c"), "err", "");
    // Through a variable and a batch file, as Wine would put its own quotes on an argument.
    ProcessBuilder builder =
        process("wine", "cmd", "/c", "C:\\line.cmd").directory(folder.toFile());
    builder
        .environment()
        .put(
            "LINE",
            "set TMP=%s&& %s <nul >C:\\%s 2>C:\\%s"
                .formatted(TEMP, line, out.getFileName(), err.getFileName()));
    return new Cli.Running(builder.start(), out, err);
  }

  /** Returns the processes of this Windows that have a text in their command line. */
  public List<ProcessHandle> processes(String text) {
    return ProcessHandle.allProcesses()
        .filter(each -> proc(each, "environ").contains("WINEPREFIX=" + prefix + "\0"))
        .filter(each -> proc(each, "cmdline").contains(text))
        .toList();
  }

  private static String proc(ProcessHandle process, String name) {
    try {
      return Cli.read(Path.of("/proc", Long.toString(process.pid()), name));
    } catch (UncheckedIOException ended) {
      return "";
    }
  }

  private void host(String... command) throws IOException {
    process(command).start().onExit().join();
  }

  private ProcessBuilder process(String... command) {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .putAll(
            Map.of(
                "WINEPREFIX", prefix.toString(),
                "WINEDEBUG", "-all",
                "WINEDLLOVERRIDES", "mscoree,mshtml=",
                "WINEPATH", PYTHON + ";" + RODEO + "\\bin",
                "JAVA_HOME", "C:\\jdk",
                "RODEO_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1"));
    return builder;
  }

  @Override
  public void close() throws IOException {
    host("wineserver", "-k");
    host("wineserver", "-w");
  }
}
