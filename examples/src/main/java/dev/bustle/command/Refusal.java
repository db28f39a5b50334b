package dev.bustle.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Bad usage that only shows once the flags have been parsed. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }

  static void unlessWithin(String flag, long value, long min, long max) {
    if (value < min || value > max) {
      throw new Refusal("%s is %s, but must be from %s to %s.".formatted(flag, value, min, max));
    }
  }

  static void unlessDifferent(@Nullable Path a, @Nullable Path b) throws IOException {
    if (a != null && b != null) {
      boolean same =
          (Files.exists(a) && Files.exists(b))
              ? (Files.isRegularFile(a) && Files.isSameFile(a, b))
              : a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
      if (same) {
        throw new Refusal(b + " is given twice, and would be overwritten. Name another file.");
      }
    }
  }
}
