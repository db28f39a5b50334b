package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

/** The least and the most that a value can be. */
public record Range(long least, long most) {
  private static final Range ANY = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);

  public static Range exactly(int value) {
    return new Range(value, value);
  }

  /** Returns the range of a value in any grid. */
  static Range of(Node value) {
    return switch (value.op()) {
      case SAND_CONSTANT -> exactly(value.a());
      case SAND_MATERIAL, SAND_MATERIAL_WAS -> new Range(0, SAND_OUTSIDE);
      case SAND_PROPERTY -> new Range(0, SAND_FULL);
      case SAND_COUNT, SAND_COUNT_WAS -> new Range(0, value.a());
      default -> of(value.child(0)).combine(value.op(), of(value.child(1)));
    };
  }

  /** Works out an arithmetic operation, {@code SAND_PLUS} to {@code SAND_DIFFERENCE}. */
  public static int calculate(int op, int a, int b) {
    return switch (op) {
      case SAND_PLUS -> a + b;
      case SAND_MINUS -> a - b;
      case SAND_TIMES -> a * b;
      case SAND_DIVIDE -> b == 0 ? 0 : a / b;
      case SAND_MODULO -> b == 0 ? 0 : a % b;
      default -> a > b ? a - b : b - a;
    };
  }

  public boolean isExact() {
    return least == most;
  }

  public Range union(Range other) {
    return new Range(Math.min(least, other.least), Math.max(most, other.most));
  }

  /** Returns the range of an arithmetic operation, or of {@code SAND_RANDOM}. */
  public Range combine(int op, Range other) {
    if (op != SAND_RANDOM && isExact() && other.isExact()) {
      return exactly(calculate(op, (int) least, (int) other.least));
    }
    Range wide =
        switch (op) {
          case SAND_RANDOM -> union(other);
          case SAND_PLUS -> new Range(least + other.least, most + other.most);
          case SAND_MINUS -> new Range(least - other.most, most - other.least);
          case SAND_TIMES -> times(other.least).union(times(other.most));
          case SAND_DIVIDE ->
              other.least > 0
                  ? over(other.least).union(over(other.most))
                  : new Range(-size(), size());
          case SAND_MODULO -> {
            long largest = Math.min(size(), Math.max(0, other.size() - 1));
            yield new Range(least < 0 ? -largest : 0, largest);
          }
          default -> new Range(0, Math.max(most - other.least, other.most - least));
        };
    return wide.least < ANY.least || wide.most > ANY.most ? ANY : wide;
  }

  private Range times(long factor) {
    return new Range(
        Math.min(least * factor, most * factor), Math.max(least * factor, most * factor));
  }

  private Range over(long divisor) {
    return new Range(least / divisor, most / divisor);
  }

  private long size() {
    return Math.max(Math.abs(least), Math.abs(most));
  }
}
