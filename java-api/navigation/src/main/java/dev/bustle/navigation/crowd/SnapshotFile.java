package dev.bustle.navigation.crowd;

import dev.bustle.navigation.mesh.MeshStore;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.support.StoredFormat;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A saved state as bytes: the level's fingerprint, its features, and then arrays of 32-bit words,
 * each after its length. The first is the tape, and the rest are its blocks.
 */
public final class SnapshotFile {
  private static final StoredFormat FORMAT = new StoredFormat("BUSTLECR", 1, "a crowd snapshot");
  private static final int CHUNK = 1 << 14;

  /** Words that an array costs beyond its content. */
  private static final int OVERHEAD = 8;

  private SnapshotFile() {}

  public static byte[] pack(SavedState state) {
    return FORMAT.pack(
        out -> {
          out.writeLong(state.level.baseFingerprint());
          MeshStore.writeEdits(out, state.level);
          out.writeInt(1 + state.blocks.size());
          ByteBuffer chunk = ByteBuffer.allocate(CHUNK * Integer.BYTES);
          writeWords(out, state.words, chunk);
          for (int[] block : state.blocks) {
            writeWords(out, block, chunk);
          }
        });
  }

  public static SavedState unpack(byte[] bytes, TriangleMesh level) throws IOException {
    SavedState state = FORMAT.unpack(bytes, (in, version) -> read(in, level));
    try {
      state.check();
    } catch (IllegalArgumentException e) {
      throw StoredFormat.damaged(String.valueOf(e.getMessage()));
    }
    return state;
  }

  private static SavedState read(DataInputStream in, TriangleMesh level) throws IOException {
    if (in.readLong() != level.baseFingerprint()) {
      throw new IOException("It was taken on another level. Load it with that one.");
    }
    TriangleMesh edited = MeshStore.readEdits(in, level);
    // Checking it takes about as much again, twice over.
    long room = Runtime.getRuntime().maxMemory() / 3 / Integer.BYTES;
    ByteBuffer chunk = ByteBuffer.allocate(CHUNK * Integer.BYTES);
    List<int[]> arrays = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      int length = in.readInt();
      room -= (long) length + OVERHEAD;
      if (length < 0 || length > 1 << 29) {
        throw StoredFormat.damaged("a length is out of range");
      }
      if (room < 0) {
        throw new IOException(
            "It would take over a third of the heap. If it is whole, give Java more with -Xmx.");
      }
      arrays.add(readWords(in, length, chunk));
    }
    if (arrays.isEmpty()) {
      throw StoredFormat.damaged("it is empty");
    }
    return new SavedState(edited, arrays.get(0), arrays.subList(1, arrays.size()));
  }

  private static void writeWords(DataOutputStream out, int[] words, ByteBuffer chunk)
      throws IOException {
    out.writeInt(words.length);
    for (int from = 0; from < words.length; from += CHUNK) {
      int count = Math.min(CHUNK, words.length - from);
      chunk.asIntBuffer().put(words, from, count);
      out.write(chunk.array(), chunk.arrayOffset(), count * Integer.BYTES);
    }
  }

  private static int[] readWords(DataInputStream in, int length, ByteBuffer chunk)
      throws IOException {
    int[] words = new int[length];
    for (int from = 0; from < length; from += CHUNK) {
      int count = Math.min(CHUNK, length - from);
      in.readFully(chunk.array(), chunk.arrayOffset(), count * Integer.BYTES);
      chunk.asIntBuffer().get(words, from, count);
    }
    return words;
  }
}
