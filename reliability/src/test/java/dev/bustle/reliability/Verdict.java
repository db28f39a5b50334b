package dev.bustle.reliability;

import dev.bustle.jobs.JobFailedException;
import java.io.IOException;
import java.nio.ReadOnlyBufferException;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;

/** What a call may throw. */
final class Verdict {
  /** A callback's own failure, which ends a call that would run it billions of times. */
  static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final List<Class<?>> REFUSALS =
      List.of(
          IllegalArgumentException.class,
          IllegalStateException.class,
          IndexOutOfBoundsException.class,
          NoSuchElementException.class,
          UnsupportedOperationException.class,
          IOException.class);

  private Verdict() {}

  /** Returns what is wrong with an exception, or nothing if it is a proper refusal. */
  static String on(Throwable thrown, boolean passedNull) {
    if (thrown instanceof Enough || thrown instanceof ReadOnlyBufferException) {
      return "";
    }
    if (thrown instanceof NullPointerException) {
      return passedNull ? "" : "a null was met in a later call than the one that brought it";
    }
    String message = String.valueOf(thrown.getMessage());
    if (thrown instanceof OutOfMemoryError) {
      return message.contains("-Xmx") || message.contains("direct buffer")
          ? ""
          : "it ran out of memory, and gave no remedy";
    }
    if (!thrown.getClass().getName().startsWith("dev.bustle")
        && REFUSALS.stream().noneMatch(refusal -> refusal.isInstance(thrown))) {
      return "that is no documented exception";
    }
    if (!isDeliberate(thrown) || FileFuzzTest.UNEXPLAINED.matcher(message).find()) {
      return "the message explains nothing";
    }
    return "";
  }

  static Throwable unwrapped(Throwable thrown) {
    return thrown instanceof JobFailedException ? unwrapped(thrown.getCause()) : thrown;
  }

  /** Bustle threw it, or asked the JDK for that very check. */
  private static boolean isDeliberate(Throwable thrown) {
    String thrower =
        Arrays.stream(thrown.getStackTrace())
            .map(StackTraceElement::getClassName)
            .filter(
                name -> !name.matches(".*\\.(Objects|Preconditions.*|Optional.*|MethodHandles)"))
            .findFirst()
            .orElse("");
    // A heap column leaves its bounds to the JVM, which can then drop the check from a loop.
    return thrown instanceof ArrayIndexOutOfBoundsException
        ? thrower.endsWith("Column")
        : thrower.startsWith("dev.bustle");
  }
}
