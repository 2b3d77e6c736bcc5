package dev.rodeo.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A child JVM that sends back whatever it is sent, without looking at it. */
@State(Scope.Thread)
public class EchoChild {
  private final byte[] line = "guess 123456\n".getBytes(UTF_8);
  private final Process child;

  public EchoChild() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    try {
      child =
          new ProcessBuilder(
                  java, "-cp", System.getProperty("java.class.path"), EchoChild.class.getName())
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The child's side. */
  public static void main(String[] arguments) throws IOException {
    new FileInputStream(FileDescriptor.in).transferTo(new FileOutputStream(FileDescriptor.out));
  }

  void roundTrip() throws IOException {
    child.getOutputStream().write(line);
    child.getOutputStream().flush();
    checkState(
        child.getInputStream().readNBytes(line, 0, line.length) == line.length,
        "the child has ended");
  }

  @TearDown
  public void stop() {
    child.destroy();
  }
}
