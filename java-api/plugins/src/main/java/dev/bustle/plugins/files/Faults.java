package dev.bustle.plugins.files;

import dev.bustle.plugins.KernelException;
import dev.bustle.plugins.PluginException;
import java.util.stream.Stream;

/** Puts what a plugin threw into words. */
public final class Faults {
  /** Starts the name of a plugin's class loader, by which its stack frames are known. */
  public static final String LOADER_PREFIX = "plugin ";

  private Faults() {}

  /** Returns a sentence, and the innermost place in a plugin that it came through. */
  public static String describe(Throwable thrown) {
    boolean wraps =
        thrown instanceof java.util.ServiceConfigurationError
            || thrown instanceof ExceptionInInitializerError
            || thrown instanceof java.lang.reflect.InvocationTargetException;
    Throwable cause = wraps && thrown.getCause() != null ? thrown.getCause() : thrown;
    boolean isPlain =
        cause instanceof IllegalArgumentException
            || cause instanceof KernelException
            || cause instanceof PluginException;
    String text = isPlain && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    String place =
        Stream.of(cause.getStackTrace())
            .filter(frame -> String.valueOf(frame.getClassLoaderName()).startsWith(LOADER_PREFIX))
            .findFirst()
            .map(frame -> " (at %s:%s)".formatted(frame.getFileName(), frame.getLineNumber()))
            .orElse("");
    String line = text.strip().replaceAll("\\R", " ");
    return place.isEmpty() && line.endsWith("?")
        ? line
        : line.replaceFirst("\\.$", "") + place + ".";
  }
}
