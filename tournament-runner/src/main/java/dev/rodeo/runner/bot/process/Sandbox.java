package dev.rodeo.runner.bot.process;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.rodeo.engine.protocol.HostProtocol;
import dev.rodeo.engine.protocol.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Confines a process with bubblewrap. */
public final class Sandbox {
  /** Where the bot's own folder appears. Its real path would tell where the other entries are. */
  public static final Path BOT_FOLDER = Path.of("/bot");

  /** Processes and threads together. Runtimes and libraries start a few threads for each core. */
  public static final int MOST_THREADS = 256 + 4 * Runtime.getRuntime().availableProcessors();

  /** Shells spell the limit on processes in two ways. It does not bind root. */
  private static final String LIMIT_THREADS =
      "{ ulimit -u %1$s || ulimit -p %1$s; } 2>/dev/null; ".formatted(MOST_THREADS);

  /** Before Linux 5.14 that limit counts all the user's threads, also those outside the sandbox. */
  private static final Pattern OLD_LINUX = Pattern.compile("[0-4]\\.|5\\.(\\d|1[0-3])\\b");

  private static final long TEMPORARY_BYTES = 16 << 20;
  private static final long SHARED_MEMORY_BYTES = 64 << 20;
  private static final ImmutableList<String> SYSTEM =
      ImmutableList.of(
          "/usr",
          "/bin",
          "/sbin",
          "/lib",
          "/lib32",
          "/lib64",
          "/etc/alternatives",
          "/etc/ld.so.cache");
  private static final ImmutableMap<String, String> ENVIRONMENT =
      ImmutableMap.of("PATH", "/usr/local/bin:/usr/bin:/bin", "HOME", "/tmp", "LANG", "C.UTF-8");

  /** No sandbox works here. The message gives the cause, and the cure for this system. */
  public static final class UnavailableException extends Exception {
    private static final long serialVersionUID = 1L;

    public UnavailableException(String message) {
      super(message);
    }
  }

  private final Path bubblewrap;
  private final ImmutableList<Path> hidden;

  private Sandbox(Path bubblewrap, List<Path> hidden) {
    this.bubblewrap = bubblewrap;
    this.hidden = ImmutableList.copyOf(hidden);
  }

  /**
   * Returns a sandbox that has been seen to work.
   *
   * @param hidden folders to cover up if they lie within one that a bot must see, such as /usr
   */
  public static Sandbox open(Path scratch, List<Path> hidden) throws UnavailableException {
    Path bubblewrap =
        Executables.onPath("bwrap")
            .orElseThrow(
                () ->
                    new UnavailableException("bwrap is not on the PATH. " + SandboxFailures.NEEDS));
    Sandbox sandbox =
        new Sandbox(bubblewrap, ImmutableList.<Path>builder().addAll(hidden).add(scratch).build());
    Invocation nothing =
        new Invocation(
            ImmutableList.of(Reaper.SHELL, "-c", ":"), scratch, ImmutableMap.of(), false);
    Executables.Probe probe = Executables.probe(sandbox.confine(nothing, List.of()).command());
    if (!probe.succeeded()) {
      throw new UnavailableException(SandboxFailures.explain(probe.output()));
    }
    return sandbox;
  }

  /**
   * Returns the same invocation, confined. It sees the system's programs and libraries, the paths
   * that it needs, and its own folder as {@link #BOT_FOLDER}: all read-only.
   *
   * <p>Once the sandbox stands, it sends {@link Protocol#HOST}, as our child JVM does by itself.
   */
  public Invocation confine(Invocation invocation, List<Path> needs) {
    List<String> command = new ArrayList<>();
    // No --die-with-parent, which fires when the launching thread ends: the reaper does that job.
    Collections.addAll(
        command, bubblewrap.toString(), "--unshare-all", "--unshare-user", "--cap-drop", "ALL");
    Collections.addAll(command, "--hostname", "rodeo", "--proc", "/proc", "--dev", "/dev");
    Collections.addAll(command, "--size", Long.toString(TEMPORARY_BYTES), "--tmpfs", "/tmp");
    Collections.addAll(
        command, "--size", Long.toString(SHARED_MEMORY_BYTES), "--tmpfs", "/dev/shm");
    List<Path> shown = new ArrayList<>(Lists.transform(SYSTEM, Path::of));
    SYSTEM.forEach(path -> Collections.addAll(command, "--ro-bind-try", path, path));
    List<String> readOnly = new ArrayList<>(List.of("/proc", "/dev", "/"));
    // Outer folders first, and at one depth the covers first: what is mounted later lies on top.
    List<Path> layers = new ArrayList<>(Lists.transform(hidden, Sandbox::real));
    layers.addAll(needs);
    layers.sort(Comparator.comparingInt(Path::getNameCount));
    for (Path layer : layers) {
      if (needs.contains(layer)) {
        Collections.addAll(command, "--ro-bind-try", layer.toString(), layer.toString());
        shown.add(layer);
      } else if (Files.isDirectory(layer)
          && shown.stream().anyMatch(top -> layer.startsWith(top) && !layer.equals(top))) {
        Collections.addAll(command, "--tmpfs", layer.toString());
        readOnly.add(0, layer.toString());
      }
    }
    Collections.addAll(command, "--ro-bind", invocation.folder().toString(), BOT_FOLDER.toString());
    readOnly.forEach(path -> Collections.addAll(command, "--remount-ro", path));
    Collections.addAll(command, "--chdir", BOT_FOLDER.toString(), "--");
    String script =
        (OLD_LINUX.matcher(System.getProperty("os.version")).lookingAt() ? "" : LIMIT_THREADS)
            + (invocation.ownPipes() ? "" : "echo " + HostProtocol.HOST + "; ")
            + "exec \"$@\"";
    Collections.addAll(command, Reaper.SHELL, "-c", script, "rodeo");
    command.addAll(invocation.command());
    Map<String, String> environment = new HashMap<>(invocation.environment());
    environment.putAll(ENVIRONMENT);
    return new Invocation(
        ImmutableList.copyOf(command),
        invocation.folder(),
        ImmutableMap.copyOf(environment),
        invocation.ownPipes());
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notYetThere) {
      return path.toAbsolutePath().normalize();
    }
  }
}
