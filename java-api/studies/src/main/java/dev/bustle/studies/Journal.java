package dev.bustle.studies;

import dev.bustle.support.Hashes;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The finished runs of a sweep, on disk so that they outlive it and take no memory.
 *
 * <p>Each run has a place of its own: its measures, then a hash of those, its number and the
 * journal's identity. So a hole, a torn write and another sweep's record all read as not done. The
 * identity, which is also in the name, covers the inputs and this layout's version.
 */
final class Journal implements Closeable {
  private static final int VERSION = 1;
  private static final int RECORD = Measures.BYTES + Long.BYTES;

  private final long identity;
  private final Path path;
  private final RandomAccessFile file;

  Journal(Path table, long inputs) throws IOException {
    identity = Hashes.mix(inputs, VERSION);
    path = table.resolveSibling("%s.%08x.part".formatted(table.getFileName(), (int) identity));
    file = new RandomAccessFile(path.toFile(), "rw");
    if (!lock()) {
      file.close();
      throw new IOException(
          table + ": the same sweep is already running. Wait for it, or name another file.");
    }
  }

  private boolean lock() throws IOException {
    try {
      return file.getChannel().tryLock() != null;
    } catch (OverlappingFileLockException inThisJvm) {
      return false;
    }
  }

  synchronized void write(int run, Measures measures) {
    ByteBuffer record = ByteBuffer.allocate(RECORD);
    measures.put(record);
    try {
      file.seek((long) run * RECORD);
      file.write(record.putLong(seal(run, record.array())).array());
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Returns null for a run that is not done. */
  synchronized @Nullable Measures read(int run) {
    byte[] bytes = new byte[RECORD];
    try {
      if ((run + 1L) * RECORD > file.length()) {
        return null;
      }
      file.seek((long) run * RECORD);
      file.readFully(bytes);
    } catch (IOException e) {
      throw failure(e);
    }
    ByteBuffer record = ByteBuffer.wrap(bytes);
    return record.getLong(Measures.BYTES) == seal(run, bytes) ? Measures.get(record) : null;
  }

  PrimitiveIterator.OfInt missing(int runs) {
    return IntStream.range(0, runs).filter(run -> read(run) == null).iterator();
  }

  void discard() throws IOException {
    file.close();
    Files.delete(path);
  }

  @Override
  public void close() throws IOException {
    if (file.getFD().valid() && file.length() == 0) {
      discard();
    }
    file.close();
  }

  private long seal(int run, byte[] record) {
    return Hashes.mix(Hashes.mix(identity, run), Arrays.copyOf(record, Measures.BYTES));
  }

  private UncheckedIOException failure(IOException cause) {
    return new UncheckedIOException(new IOException(path + ": " + cause.getMessage(), cause));
  }
}
