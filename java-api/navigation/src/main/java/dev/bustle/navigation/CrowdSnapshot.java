package dev.bustle.navigation;

import dev.bustle.entities.SnapshotException;
import dev.bustle.navigation.crowd.SavedState;
import dev.bustle.navigation.crowd.SnapshotFile;
import dev.bustle.support.InputFile;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A crowd as it was between two ticks, with its obstacles and the searches under way. It is
 * immutable, so any thread may restore it any number of times, into any crowd on the same level.
 */
public final class CrowdSnapshot {
  private static final int MAX_MEGABYTES = 2000;

  final SavedState state;

  CrowdSnapshot(SavedState state) {
    this.state = state;
  }

  /**
   * Reads what {@link #toBytes} gave, and checks all of it, so that restoring it cannot fail.
   *
   * @param level the level that the crowd walked, whose own obstacles do not matter
   * @throws SnapshotException if the bytes are damaged, of a later version, or of another level
   */
  public static CrowdSnapshot fromBytes(byte[] bytes, NavMesh level) {
    try {
      return new CrowdSnapshot(SnapshotFile.unpack(bytes, level.triangles()));
    } catch (IOException e) {
      throw new SnapshotException(String.valueOf(e.getMessage()), e);
    }
  }

  /** Reads a file of up to 2,000 MB that {@link #save} wrote, as {@link #fromBytes} does. */
  public static CrowdSnapshot load(Path file, NavMesh level) {
    try {
      return fromBytes(InputFile.bytes(file, MAX_MEGABYTES), level);
    } catch (IOException | SnapshotException e) {
      throw new SnapshotException(file + ": " + e.getMessage(), e);
    }
  }

  /** Returns it compressed, with a version and a checksum. The level itself is not included. */
  public byte[] toBytes() {
    return SnapshotFile.pack(state);
  }

  /** Writes {@link #toBytes} to a file, which is replaced whole or left as it was. */
  public void save(Path file) throws IOException {
    OutputFile.replace(file, toBytes());
  }

  /** Returns how many ticks the crowd had run. */
  public long ticks() {
    return state.ticks();
  }
}
