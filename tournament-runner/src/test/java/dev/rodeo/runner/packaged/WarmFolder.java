package dev.rodeo.runner.packaged;

import java.io.IOException;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;

/**
 * Like {@link TempDir}, but a plain command in this folder starts no JVM: see {@link WarmJvm}.
 * There is one such folder, so a class may ask for it once.
 */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@TempDir(factory = WarmFolder.Emptied.class, cleanup = CleanupMode.NEVER)
public @interface WarmFolder {
  /** The folder itself must stay, as a process is working in it. */
  public final class Emptied implements TempDirFactory {
    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext extension)
        throws IOException {
      return WarmJvm.SHARED.emptyFolder();
    }
  }
}
