package dev.bustle.plugins;

import static java.util.Objects.requireNonNull;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.Column;
import dev.bustle.jobs.JobRandom;
import dev.bustle.plugins.files.NativeFile;
import dev.bustle.plugins.files.PluginFile;
import dev.bustle.plugins.kernel.Arguments;
import dev.bustle.plugins.kernel.Element;
import dev.bustle.plugins.kernel.KernelCode;
import dev.bustle.plugins.kernel.KernelSet;
import dev.bustle.plugins.kernel.LoadedKernel;
import dev.bustle.plugins.kernel.TwinCode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Checks in a test that a native kernel and its twin give the same bits, on seeded random rows and
 * with every build that this processor runs. All NaNs count as one. It belongs to one thread.
 *
 * <pre>{@code
 * TwinCheck.of(library, "advance").range("x", -1e6, 1e6).set("dt", 0.1).verify();
 * }</pre>
 */
public final class TwinCheck {
  /** On both sides of every width of vector. */
  private static final int[] COUNTS = {1, 3, 4, 7, 8, 15, 16, 17, 63, 64, 65, 1000, 4096};

  private static final double[] USUAL_RANGE = {-100, 100};

  private final Path library;
  private final String kernel;
  private final Map<String, double[]> ranges = new LinkedHashMap<>();
  private final Map<String, Column> tables = new LinkedHashMap<>();
  private final Map<String, Number> parameters = new LinkedHashMap<>();
  private ClassLoader loader = Plugin.class.getClassLoader();

  private TwinCheck(Path library, String kernel) {
    this.library = library;
    this.kernel = kernel;
  }

  /** Starts a check of one kernel of a native plugin. */
  public static TwinCheck of(Path library, String kernel) {
    return new TwinCheck(requireNonNull(library, "library"), requireNonNull(kernel, "kernel"));
  }

  /** Draws a column's values between these bounds, and not from -100 to 100. */
  public TwinCheck range(String column, double min, double max) {
    ranges.put(requireNonNull(column, "column"), new double[] {min, max});
    return this;
  }

  /** Binds a table to a native column. */
  public TwinCheck bind(String name, Column table) {
    tables.put(requireNonNull(name, "name"), requireNonNull(table, "table"));
    return this;
  }

  /** Sets a float or double parameter. */
  public TwinCheck set(String name, double value) {
    parameters.put(requireNonNull(name, "name"), value);
    return this;
  }

  /** Sets a parameter of any type to a whole number. */
  public TwinCheck set(String name, long value) {
    parameters.put(requireNonNull(name, "name"), value);
    return this;
  }

  /** Finds the twin with this loader, and not with Bustle's own. */
  public TwinCheck classLoader(ClassLoader loader) {
    this.loader = requireNonNull(loader, "loader");
    return this;
  }

  /**
   * Runs the check, and returns the instruction sets that it covered. What either side throws comes
   * out of it.
   *
   * @throws AssertionError at the first difference, or if the kernel has no twin or no build to run
   */
  public List<String> verify() {
    NativeFile file = NativeFile.parse(library, PluginFile.bytesOf(library));
    List<String> isas = Backend.isas().stream().filter(file.builds()::containsKey).toList();
    if (isas.isEmpty()) {
      throw new AssertionError(library + " has no build that runs here.");
    }
    try (KernelSet twins = KernelSet.open(file, Backend.java(), loader)) {
      KernelCode twin = LoadedKernel.named(kernel, twins.kernels()).code();
      if (!(twin instanceof TwinCode)) {
        throw new AssertionError(
            "Kernel \"%s\" names no twin that can be found. Name one with BUSTLE_TWIN, and put it on the class path."
                .formatted(kernel));
      }
      for (String isa : isas) {
        try (KernelSet builds = KernelSet.open(file, Backend.nativeCore(isa), loader)) {
          KernelCode build = LoadedKernel.named(kernel, builds.kernels()).code();
          IntStream.of(COUNTS).forEach(count -> compare(build, twin, count));
        }
      }
    }
    return isas;
  }

  private void compare(KernelCode build, KernelCode twin, int count) {
    KernelSignature signature = twin.signature();
    Arguments.requireKnown(signature, ranges.keySet());
    long[] values = Arguments.pack(signature, parameters);
    ByteBuffer[] ours = draw(signature, count);
    ByteBuffer[] theirs = draw(signature, count);
    build.run(ours, values, count, count);
    twin.run(theirs, values, count, count);
    for (int row = 0; row < count; row++) {
      for (int slot = 0; slot < ours.length; slot++) {
        KernelSignature.Column column = signature.columns().get(slot);
        Element element = Element.of(column.type());
        if (column.access() != KernelSignature.Access.TABLE
            && !element.get(ours[slot], row).equals(element.get(theirs[slot], row))) {
          throw new AssertionError(
              "Kernel \"%s\" on %s gives %s = %s, and its twin %s, in row %s of %s, which began as %s."
                  .formatted(
                      kernel,
                      build.isa(),
                      column.name(),
                      element.get(ours[slot], row),
                      element.get(theirs[slot], row),
                      row,
                      count,
                      inputs(signature, count, row)));
        }
      }
    }
  }

  private ByteBuffer[] draw(KernelSignature signature, int count) {
    Column[] bound = Arguments.tables(signature, tables);
    ByteBuffer[] columns = new ByteBuffer[bound.length];
    for (int slot = 0; slot < columns.length; slot++) {
      KernelSignature.Column column = signature.columns().get(slot);
      if (column.access() == KernelSignature.Access.TABLE) {
        columns[slot] = Arguments.lend(bound[slot]);
        continue;
      }
      Element element = Element.of(column.type());
      double[] range = ranges.getOrDefault(column.name(), USUAL_RANGE);
      JobRandom random = JobRandom.of(0, count, slot);
      columns[slot] =
          ByteBuffer.allocateDirect(count * element.bytes).order(ByteOrder.nativeOrder());
      for (int row = 0; row < count; row++) {
        element.put(columns[slot], row, range[0] + random.nextDouble() * (range[1] - range[0]));
      }
    }
    return columns;
  }

  private Map<String, Number> inputs(KernelSignature signature, int count, int row) {
    ByteBuffer[] columns = draw(signature, count);
    Map<String, Number> inputs = new LinkedHashMap<>();
    for (int slot = 0; slot < columns.length; slot++) {
      KernelSignature.Column column = signature.columns().get(slot);
      if (column.access() != KernelSignature.Access.TABLE) {
        inputs.put(column.name(), Element.of(column.type()).get(columns[slot], row));
      }
    }
    return inputs;
  }
}
