package dev.bustle.command;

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
}
