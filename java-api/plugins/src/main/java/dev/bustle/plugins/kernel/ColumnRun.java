package dev.bustle.plugins.kernel;

import dev.bustle.jobs.Column;
import dev.bustle.jobs.JobBuilder;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.internal.NativeMemory;
import dev.bustle.plugins.KernelSignature;
import dev.bustle.plugins.KernelSignature.Access;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One job of a kernel over columns, checked as it is made. */
public final class ColumnRun {
  private final KernelCode code;
  private final List<KernelSignature.Column> declared;
  private final Column[] columns;
  private final long[] parameters;
  private final int length;

  public ColumnRun(KernelCode code, Map<String, Column> bound, Map<String, Number> values) {
    KernelSignature kernel = code.signature();
    this.code = code;
    declared = kernel.columns();
    Arguments.requireKnown(kernel, bound.keySet());
    columns =
        declared.stream()
            .map(column -> Arguments.column(kernel, column, bound))
            .toArray(Column[]::new);
    Arguments.requireNoOverlap(kernel, columns);
    parameters = Arguments.pack(kernel, values);
    length = commonLength(kernel);
  }

  public JobHandle schedule(JobBuilder job, int batchSize) {
    for (int slot = 0; slot < columns.length; slot++) {
      if (access(slot) == Access.WRITE) {
        job.writes(columns[slot]);
      } else {
        job.reads(columns[slot]);
      }
    }
    return job.scheduleParallel(length, batchSize, this::runBatch);
  }

  private void runBatch(int from, int to) {
    try (Scratch scratch = Scratch.borrow()) {
      for (int first = from, count; first < to; first += count) {
        count = Math.min(Scratch.ROWS, to - first);
        runRows(scratch, first, count);
      }
    }
  }

  private void runRows(Scratch scratch, int first, int count) {
    ByteBuffer[] buffers = new ByteBuffer[columns.length];
    for (int slot = 0; slot < columns.length; slot++) {
      Column column = columns[slot];
      if (Element.isNative(column)) {
        buffers[slot] =
            switch (access(slot)) {
              case READ -> NativeMemory.toRead(column, first, count);
              case WRITE -> NativeMemory.toWrite(column, first, count);
              case TABLE -> Arguments.lend(column);
            };
      } else {
        buffers[slot] = scratch.column(slot);
        Element.of(column).copyIn(column, first, count, buffers[slot]);
      }
    }
    code.run(buffers, parameters, first, count);
    for (int slot = 0; slot < columns.length; slot++) {
      if (access(slot) == Access.WRITE && !Element.isNative(columns[slot])) {
        Element.of(columns[slot]).copyBack(columns[slot], first, count, buffers[slot]);
      }
    }
  }

  private int commonLength(KernelSignature kernel) {
    List<Column> rows =
        IntStream.range(0, columns.length)
            .filter(slot -> access(slot) != Access.TABLE)
            .mapToObj(slot -> columns[slot])
            .toList();
    for (Column column : rows) {
      if (column.length() != rows.get(0).length()) {
        throw Arguments.refusal(
            kernel, "has %s beside %s. Bind columns of one length.".formatted(column, rows.get(0)));
      }
    }
    return rows.get(0).length();
  }

  private Access access(int slot) {
    return declared.get(slot).access();
  }
}
