package dev.rodeo.engine.plugin;

import dev.rodeo.spi.Bot;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Makes one of a JAR's bots through ServiceLoader, without running the code of the others. */
final class Providers {
  private Providers() {}

  /** A bot that could not be loaded, for a cause that the message tells with its fix. */
  static final class UnloadableException extends RuntimeException {
    UnloadableException(String message) {
      super(message);
    }
  }

  static Bot create(ClassLoader loader, String className) {
    Class<? extends Bot> type = checkClass(loader, className);
    Iterator<ServiceLoader.Provider<Bot>> providers =
        ServiceLoader.load(Bot.class, loader).stream().iterator();
    while (true) {
      ServiceLoader.Provider<Bot> provider;
      try {
        if (!providers.hasNext()) {
          break;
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
    // A student's JAR may have no services file, and a shaded one may have a second.
    try {
      return type.getConstructor().newInstance();
    } catch (InvocationTargetException e) {
      throw new ServiceConfigurationError(className + " could not be made", e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new UnloadableException(
          className + " must be a public class with a public constructor");
    }
  }

  /** ServiceLoader finds the same mistakes, but does not say how to fix them. */
  private static Class<? extends Bot> checkClass(ClassLoader loader, String className) {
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
      return type.asSubclass(Bot.class);
    } catch (ClassNotFoundException e) {
      throw new UnloadableException(
          "the services file names "
              + className
              + ", which is not in the JAR; "
              + nestedName(loader, className)
                  .map(name -> "a nested class is written with a dollar sign: " + name)
                  .orElse("write the class's full name, with its package"));
    }
  }

  private static Optional<String> nestedName(ClassLoader loader, String className) {
    StringBuilder name = new StringBuilder(className);
    for (int dot = name.lastIndexOf("."); dot >= 0; dot = name.lastIndexOf(".")) {
      name.setCharAt(dot, '$');
      if (loader.getResource(name.toString().replace('.', '/') + ".class") != null) {
        return Optional.of(name.toString());
      }
    }
    return Optional.empty();
  }
}
