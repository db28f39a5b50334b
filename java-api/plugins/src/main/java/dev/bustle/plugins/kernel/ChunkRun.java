package dev.bustle.plugins.kernel;

import dev.bustle.entities.Chunk;
import dev.bustle.entities.Query;
import dev.bustle.jobs.Column;
import dev.bustle.jobs.JobHandle;
import dev.bustle.plugins.KernelSignature;
import dev.bustle.plugins.KernelSignature.Access;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One job of a kernel over entities, checked as it is made. */
public final class ChunkRun {
  private final KernelCode code;
  private final List<KernelSignature.Column> declared;
  private final long[] parameters;

  /** For each column, a {@link BoundField} or a table. */
  private final Object[] sources;

  public ChunkRun(
      KernelCode code,
      Map<String, BoundField> fields,
      Map<String, Column> tables,
      Map<String, Number> values) {
    KernelSignature kernel = code.signature();
    this.code = code;
    declared = kernel.columns();
    Arguments.requireKnown(kernel, fields.keySet());
    sources = Arrays.copyOf(Arguments.tables(kernel, tables), declared.size(), Object[].class);
    for (int slot = 0; slot < sources.length; slot++) {
      KernelSignature.Column column = declared.get(slot);
      if (column.access() != Access.TABLE) {
        BoundField field = Arguments.bound(kernel, column, fields);
        Arguments.requireType(kernel, column, field.type(), field);
        sources[slot] = field;
      }
    }
    Arguments.requireNoOverlap(kernel, sources);
    parameters = Arguments.pack(kernel, values);
  }

  public JobHandle schedule(Query<?> entities, boolean parallel) {
    Query<?> query = declare(entities);
    return parallel ? query.scheduleChunksParallel(this::run) : query.scheduleChunks(this::run);
  }

  /** Adds the components and tables to a query, from which the world derives the dependencies. */
  Query<?> declare(Query<?> entities) {
    Query<?> query = entities.named(code.signature().name());
    Map<Class<?>, Boolean> written = new LinkedHashMap<>();
    for (int slot = 0; slot < sources.length; slot++) {
      if (sources[slot] instanceof BoundField field) {
        written.merge(field.component(), isWritten(slot), Boolean::logicalOr);
      } else {
        query = query.reads((Column) sources[slot]);
      }
    }
    for (Map.Entry<Class<?>, Boolean> use : written.entrySet()) {
      query = use.getValue() ? query.write(use.getKey()) : query.read(use.getKey());
    }
    return query;
  }

  private void run(Chunk chunk) {
    try (Scratch scratch = Scratch.borrow()) {
      ByteBuffer[] buffers = new ByteBuffer[sources.length];
      for (int slot = 0; slot < sources.length; slot++) {
        buffers[slot] =
            sources[slot] instanceof Column table ? Arguments.lend(table) : scratch.column(slot);
      }
      int count = copy(chunk, buffers, /* back= */ false);
      if (count > 0) {
        code.run(buffers, parameters, chunk.firstIndex(), count);
        copy(chunk, buffers, /* back= */ true);
      }
    }
  }

  /** Copies each stretch of rows that the query includes, packed together, and counts the rows. */
  private int copy(Chunk chunk, ByteBuffer[] buffers, boolean back) {
    Object[] arrays = new Object[sources.length];
    for (int slot = 0; slot < sources.length; slot++) {
      if (sources[slot] instanceof BoundField field && (!back || isWritten(slot))) {
        arrays[slot] = chunk.column(field.component(), field.name(), field.type().arrayType());
      }
    }
    int packed = 0;
    for (int from = 0, size = chunk.size(), to; from < size; from = to + 1) {
      to = endOfStretch(chunk, from, size);
      for (int slot = 0; slot < arrays.length && to > from; slot++) {
        if (arrays[slot] != null) {
          Element element = Element.of(declared.get(slot).type());
          if (back) {
            element.copyArrayBack(arrays[slot], from, to - from, buffers[slot], packed);
          } else {
            element.copyArrayIn(arrays[slot], from, to - from, buffers[slot], packed);
          }
        }
      }
      packed += to - from;
    }
    return packed;
  }

  private static int endOfStretch(Chunk chunk, int from, int size) {
    for (int row = from; row < size; row++) {
      if (!chunk.includes(row)) {
        return row;
      }
    }
    return size;
  }

  private boolean isWritten(int slot) {
    return declared.get(slot).access() == Access.WRITE;
  }
}
