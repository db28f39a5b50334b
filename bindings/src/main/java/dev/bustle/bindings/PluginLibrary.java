package dev.bustle.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/** An open native plugin, and the checked way to run its kernels. Any thread may use it. */
public final class PluginLibrary implements AutoCloseable {
  /** The most columns of a kernel, and the most parameters. */
  public static final int SLOTS = Core.PLUGIN_SLOTS;

  /** Bytes, by the types of {@code plugin.h}. */
  private static final int[] WIDTHS = {4, 4, 1, 8, 8};

  private static final int WRITE = 1;
  private static final int TABLE = 2;
  private static final Words REPORT = new Words(Core.PLUGIN_REPORT_BYTES / Integer.BYTES);
  private static final ThreadLocal<Words> FRAMES =
      ThreadLocal.withInitial(() -> new Words(2L * Core.PLUGIN_FRAME_WORDS));

  /** A kernel as the plugin declared it. Its names have not been checked. */
  public record Declaration(
      String name,
      String twin,
      @Nullable String system,
      List<Column> columns,
      List<Parameter> parameters) {}

  /** As {@code BustleColumn}. */
  public record Column(String name, int type, int access) {}

  /** As {@code BustleParameter}. */
  public record Parameter(String name, int type, double usual) {}

  private final List<Declaration> kernels;

  /** Calls share it, and closing waits for them. */
  private final StampedLock lock = new StampedLock();

  private long handle;

  private PluginLibrary(long handle, List<Declaration> kernels) {
    this.handle = handle;
    this.kernels = kernels;
  }

  /** Runs a library's initialisers and its load entry. The file must be whole, and not change. */
  public static synchronized PluginLibrary open(Path file) throws IOException {
    REPORT.bytes().put(0, (file.toAbsolutePath() + "\0").getBytes(UTF_8));
    long handle = Core.bustle_host_open(REPORT.address());
    ByteBuffer report = REPORT.bytes().duplicate();
    if (handle == 0) {
      throw new IOException(text(report));
    }
    List<Declaration> kernels = new ArrayList<>();
    while (!text(report).isEmpty()) {
      kernels.add(declaration(report));
    }
    return new PluginLibrary(handle, List.copyOf(kernels));
  }

  public List<Declaration> kernels() {
    return kernels;
  }

  /**
   * Runs a kernel, and returns null or why it failed.
   *
   * @param columns direct buffers that start at the first row, and whole tables
   * @param parameters the bits of each {@code BustleValue}
   */
  public @Nullable String run(
      int kernel, ByteBuffer[] columns, long[] parameters, int first, int count) {
    Declaration declared = kernels.get(kernel);
    require(count > 0, "there are no rows");
    require(columns.length == declared.columns.size(), "the number of columns is wrong");
    require(parameters.length == declared.parameters.size(), "the number of parameters is wrong");
    Words frame = FRAMES.get();
    for (int slot = 0; slot < columns.length; slot++) {
      Column column = declared.columns.get(slot);
      ByteBuffer bytes = columns[slot];
      int length = bytes.remaining() / WIDTHS[column.type];
      require(bytes.isDirect(), "a column is on the heap");
      require(column.access != WRITE || !bytes.isReadOnly(), "a column cannot be written");
      require(length >= (column.access == TABLE ? 1 : count), "a column is too short");
      put(frame, Core.PLUGIN_ADDRESSES + slot, Core.bustle_address(bytes));
      put(frame, Core.PLUGIN_LENGTHS + slot, column.access == TABLE ? length : count);
    }
    for (int slot = 0; slot < parameters.length; slot++) {
      put(frame, Core.PLUGIN_PARAMETERS + slot, parameters[slot]);
    }
    long stamp = lock.readLock();
    try {
      if (handle == 0) {
        return "its plugin was unloaded before it ran";
      }
      int result = Core.bustle_host_run(handle, kernel, frame.address(), first, count);
      return result == 0 ? null : error(frame, result);
    } finally {
      lock.unlockRead(stamp);
      Reference.reachabilityFence(columns);
      Reference.reachabilityFence(frame);
    }
  }

  /** Waits for the calls that are under way, then unmaps the library. Later calls fail. */
  @Override
  public void close() {
    long stamp = lock.writeLock();
    try {
      if (handle != 0) {
        Core.bustle_host_close(handle);
        handle = 0;
      }
    } finally {
      lock.unlockWrite(stamp);
    }
  }

  private static Declaration declaration(ByteBuffer report) {
    String name = text(report);
    String twin = text(report);
    boolean isSystem = number(report) != 0;
    String components = text(report);
    List<Column> columns = new ArrayList<>();
    for (long left = number(report); left > 0; left--) {
      columns.add(new Column(text(report), (int) number(report), (int) number(report)));
    }
    List<Parameter> parameters = new ArrayList<>();
    for (long left = number(report); left > 0; left--) {
      parameters.add(
          new Parameter(
              text(report), (int) number(report), Double.longBitsToDouble(number(report))));
    }
    return new Declaration(
        name, twin, isSystem ? components : null, List.copyOf(columns), List.copyOf(parameters));
  }

  private static String error(Words frame, int result) {
    String message = text(frame.bytes().duplicate().position(Core.PLUGIN_ERROR * Long.BYTES));
    return message.isEmpty() ? "it returned " + result : message;
  }

  private static long number(ByteBuffer from) {
    return Long.parseLong(text(from));
  }

  private static String text(ByteBuffer from) {
    int start = from.position();
    int length = 0;
    while (from.hasRemaining() && from.get() != 0) {
      length++;
    }
    return UTF_8.decode(from.slice(start, length)).toString();
  }

  private static void put(Words frame, int word, long value) {
    frame.bytes().putLong(word * Long.BYTES, value);
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("A plugin's kernel was refused: " + fault + ".");
    }
  }
}
