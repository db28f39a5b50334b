package dev.bustle.plugins;

import dev.bustle.bindings.PluginLibrary;
import dev.bustle.plugins.kernel.Element;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel declares, as {@code BustleKernel} does in {@code plugin.h}. A type is {@code
 * float.class}, or that of int, byte, long or double. An immutable value.
 *
 * <pre>{@code
 * KernelSignature.named("advance").writes("x", float.class).reads("v", float.class)
 *     .parameter("dt", float.class, 1 / 60.0);
 * }</pre>
 */
public final class KernelSignature {
  /** How a kernel uses a column. */
  public enum Access {
    /** It reads the batch's rows. */
    READ,
    /** It reads and writes the batch's rows. */
    WRITE,
    /** It reads the whole column, at any index. */
    TABLE
  }

  /** A column that the kernel takes. */
  public record Column(String name, Class<?> type, Access access) {}

  /**
   * A number that the kernel takes.
   *
   * @param usual its value where the caller gives none, or NaN if the caller must
   */
  public record Parameter(String name, Class<?> type, double usual) {}

  private final String name;
  private final List<Column> columns;
  private final List<Parameter> parameters;
  private final @Nullable List<String> system;

  private KernelSignature(
      String name,
      List<Column> columns,
      List<Parameter> parameters,
      @Nullable List<String> system) {
    this.name = name;
    this.columns = columns;
    this.parameters = parameters;
    this.system = system;
  }

  /** Starts a signature with no columns. */
  public static KernelSignature named(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A kernel has no name. Give it one.");
    }
    return new KernelSignature(name, List.of(), List.of(), null);
  }

  /** Adds a column whose rows it reads. */
  public KernelSignature reads(String column, Class<?> type) {
    return with(new Column(column, type, Access.READ));
  }

  /** Adds a column whose rows it reads and writes. */
  public KernelSignature writes(String column, Class<?> type) {
    return with(new Column(column, type, Access.WRITE));
  }

  /** Adds a table of floats, ints or bytes. */
  public KernelSignature table(String column, Class<?> type) {
    if (Element.of(type).bytes > Integer.BYTES) {
      throw new IllegalArgumentException(
          "Table \"%s\" of kernel \"%s\" holds %ss. Use floats, ints or bytes."
              .formatted(column, name, type));
    }
    return with(new Column(column, type, Access.TABLE));
  }

  /** Adds a parameter that the caller must set. */
  public KernelSignature parameter(String parameter, Class<?> type) {
    return parameter(parameter, type, Double.NaN);
  }

  /** Adds a parameter with a usual value. */
  public KernelSignature parameter(String parameter, Class<?> type, double usual) {
    requireNew(parameter);
    Parameter added = new Parameter(parameter, Element.of(type).type, usual);
    return new KernelSignature(name, columns, plus(parameters, added), system);
  }

  /**
   * Makes it a system over the entities that have its columns, which are named {@code
   * Component.field}, and these other components.
   */
  public KernelSignature asSystem(String... components) {
    return new KernelSignature(name, columns, parameters, List.of(components));
  }

  /** Returns the name, which is unique among the loaded plugins. */
  public String name() {
    return name;
  }

  /** Returns the columns and tables, in their order. */
  public List<Column> columns() {
    return columns;
  }

  /** Returns the parameters, in their order. */
  public List<Parameter> parameters() {
    return parameters;
  }

  /** Returns what {@link #asSystem} was given, if it is a system. */
  public Optional<List<String>> system() {
    return Optional.ofNullable(system);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KernelSignature that
        && name.equals(that.name)
        && columns.equals(that.columns)
        && parameters.equals(that.parameters)
        && Objects.equals(system, that.system);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, columns, parameters, system);
  }

  @Override
  public String toString() {
    Stream<String> taken =
        Stream.concat(
            columns.stream()
                .map(c -> c.access.name().toLowerCase(Locale.ROOT) + " " + c.type + " " + c.name),
            parameters.stream()
                .map(p -> p.type + " " + p.name + (Double.isNaN(p.usual) ? "" : " = " + p.usual)));
    return taken.collect(
        Collectors.joining(
            ", ", name + "(", system == null ? ")" : ") as a system over " + system));
  }

  private KernelSignature with(Column column) {
    requireNew(column.name);
    Column added = new Column(column.name, Element.of(column.type).type, column.access);
    return new KernelSignature(name, plus(columns, added), parameters, system);
  }

  private void requireNew(String argument) {
    if (argument.isBlank()
        || columns.stream().anyMatch(column -> column.name.equals(argument))
        || parameters.stream().anyMatch(parameter -> parameter.name.equals(argument))) {
      throw new IllegalArgumentException(
          "Kernel \"%s\" cannot call an argument \"%s\". Give each a name of its own."
              .formatted(name, argument));
    }
  }

  private <T> List<T> plus(List<T> list, T item) {
    if (list.size() == PluginLibrary.SLOTS) {
      throw new IllegalArgumentException(
          "Kernel \"%s\" has over %s columns, or as many parameters. Split it."
              .formatted(name, PluginLibrary.SLOTS));
    }
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }
}
