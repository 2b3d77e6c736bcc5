package dev.rodeo.engine.plugin;

import dev.rodeo.spi.Bot;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Makes one of a JAR's bots through ServiceLoader, without running the code of the others. */
final class Providers {
  private Providers() {}

  /** A bot that could not be loaded, for a cause that the message tells with its mend. */
  static final class UnloadableException extends RuntimeException {
    UnloadableException(String message) {
      super(message);
    }
  }

  static Bot create(ClassLoader loader, String className) {
    checkClass(loader, className);
    Iterator<ServiceLoader.Provider<Bot>> providers =
        ServiceLoader.load(Bot.class, loader).stream().iterator();
    while (true) {
      ServiceLoader.Provider<Bot> provider;
      try {
        if (!providers.hasNext()) {
          throw new UnloadableException(
              "ServiceLoader does not find " + className + "; check the JAR's services file");
        }
        provider = providers.next();
      } catch (ServiceConfigurationError | LinkageError brokenNeighbour) {
        // This class was checked above. Another one in the JAR is reported when it is asked for.
        continue;
      }
      if (provider.type().getName().equals(className)) {
        return provider.get();
      }
    }
  }

  /** ServiceLoader finds the same mistakes, but does not say how to mend them. */
  private static void checkClass(ClassLoader loader, String className) {
    try {
      Class<?> type = Class.forName(className, false, loader);
      if (!Bot.class.isAssignableFrom(type)) {
        throw new UnloadableException(className + " must implement " + Bot.class.getName());
      }
      if (!Modifier.isPublic(type.getModifiers()) || Modifier.isAbstract(type.getModifiers())) {
        throw new UnloadableException(className + " must be a public class, and not abstract");
      }
      if (Arrays.stream(type.getConstructors()).noneMatch(each -> each.getParameterCount() == 0)) {
        throw new UnloadableException(className + " needs a public constructor without arguments");
      }
    } catch (ClassNotFoundException e) {
      throw new UnloadableException(
          "the services file names "
              + className
              + ", which is not in the JAR; write the class's full name, with its package");
    }
  }
}
