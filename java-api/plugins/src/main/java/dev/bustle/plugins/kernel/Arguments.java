package dev.bustle.plugins.kernel;

import dev.bustle.jobs.Column;
import dev.bustle.jobs.internal.NativeMemory;
import dev.bustle.plugins.KernelSignature;
import dev.bustle.support.NearMiss;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks what a caller has bound against what a kernel declared. */
public final class Arguments {
  private Arguments() {}

  /** Returns the bits of each {@code BustleValue}. */
  public static long[] pack(KernelSignature kernel, Map<String, Number> given) {
    List<KernelSignature.Parameter> declared = kernel.parameters();
    requireAmong(
        kernel,
        "parameter",
        given.keySet(),
        declared.stream().map(KernelSignature.Parameter::name).toList());
    long[] bits = new long[declared.size()];
    for (int slot = 0; slot < bits.length; slot++) {
      KernelSignature.Parameter parameter = declared.get(slot);
      Element element = Element.of(parameter.type());
      Number value = given.get(parameter.name());
      if (value == null) {
        if (Double.isNaN(parameter.usual())) {
          throw refusal(kernel, "needs the parameter \"%s\". Set it.".formatted(parameter.name()));
        }
        value = parameter.usual();
      } else if (!element.isReal() && !fits(value, element)) {
        throw refusal(
            kernel,
            "takes \"%s\" as %s, which cannot be %s. Give a whole number in its range."
                .formatted(parameter.name(), element.type, value));
      }
      bits[slot] =
          element.isReal()
              ? Double.doubleToRawLongBits(
                  element == Element.FLOAT ? value.floatValue() : value.doubleValue())
              : value.longValue();
    }
    return bits;
  }

  public static void requireKnown(KernelSignature kernel, Set<String> columns) {
    requireAmong(
        kernel,
        "column",
        columns,
        kernel.columns().stream().map(KernelSignature.Column::name).toList());
  }

  /** Returns the tables at their places among the columns. The other places are null. */
  public static Column[] tables(KernelSignature kernel, Map<String, Column> given) {
    requireKnown(kernel, given.keySet());
    Column[] tables = new Column[kernel.columns().size()];
    for (int slot = 0; slot < tables.length; slot++) {
      KernelSignature.Column declared = kernel.columns().get(slot);
      if (declared.access() == KernelSignature.Access.TABLE) {
        tables[slot] = column(kernel, declared, given);
      } else if (given.containsKey(declared.name())) {
        throw refusal(
            kernel, "takes \"%s\" row by row, so it cannot be a table.".formatted(declared.name()));
      }
    }
    return tables;
  }

  public static ByteBuffer lend(Column table) {
    return NativeMemory.toRead(table, 0, table.length());
  }

  static Column column(
      KernelSignature kernel, KernelSignature.Column declared, Map<String, Column> given) {
    Column column = bound(kernel, declared, given);
    requireType(kernel, declared, Element.of(column).type, column);
    if (declared.access() == KernelSignature.Access.TABLE
        && (!Element.isNative(column) || column.length() == 0)) {
      throw refusal(
          kernel,
          "reads \"%s\" as a table, which %s cannot be. Bind a native column that is not empty."
              .formatted(declared.name(), column));
    }
    return column;
  }

  static <T> T bound(
      KernelSignature kernel, KernelSignature.Column declared, Map<String, T> given) {
    T found = given.get(declared.name());
    if (found == null) {
      throw refusal(kernel, "needs the column \"%s\". Bind it.".formatted(declared.name()));
    }
    return found;
  }

  static void requireType(
      KernelSignature kernel, KernelSignature.Column declared, Class<?> type, Object source) {
    if (type != declared.type()) {
      throw refusal(
          kernel,
          "takes \"%s\" as %s, but %s holds %s. Bind one of that type."
              .formatted(declared.name(), declared.type(), source, type.getSimpleName()));
    }
  }

  /** A copy of a column that is also written in place, or a second copy, would go stale. */
  static void requireNoOverlap(KernelSignature kernel, Object[] sources) {
    for (int slot = 0; slot < sources.length; slot++) {
      KernelSignature.Column written = kernel.columns().get(slot);
      for (int other = 0;
          other < sources.length && written.access() == KernelSignature.Access.WRITE;
          other++) {
        if (other != slot && sources[slot].equals(sources[other])) {
          throw refusal(
              kernel,
              "writes %s as \"%s\", and has it as \"%s\" too. Bind a copy."
                  .formatted(sources[slot], written.name(), kernel.columns().get(other).name()));
        }
      }
    }
  }

  static IllegalArgumentException refusal(KernelSignature kernel, String problem) {
    return new IllegalArgumentException("Kernel \"" + kernel.name() + "\" " + problem);
  }

  private static boolean fits(Number value, Element element) {
    int spare = Long.SIZE - Byte.SIZE * element.bytes;
    return value instanceof Long && (value.longValue() << spare) >> spare == value.longValue();
  }

  private static void requireAmong(
      KernelSignature kernel, String kind, Set<String> given, List<String> known) {
    for (String name : given) {
      if (!known.contains(name)) {
        throw refusal(
            kernel,
            "has no %s \"%s\". %s"
                .formatted(
                    kind,
                    name,
                    known.isEmpty() ? "It takes none." : NearMiss.remedy(name, known, kind + "s")));
      }
    }
  }
}
