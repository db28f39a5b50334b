package dev.bustle.entities;

import dev.bustle.entities.image.Image;
import dev.bustle.entities.image.ImageDifference;
import dev.bustle.entities.image.SnapshotFile;
import dev.bustle.entities.image.Timeline;
import dev.bustle.entities.store.Encoded;
import dev.bustle.support.InputFile;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A copy of a world between two updates: its entities with their ids and order, its clocks, and the
 * state attached to it. It never changes, so any thread may use it, and any world may restore it.
 *
 * <p>A plain-object component with no {@link Codec} is kept by reference in memory, and is left out
 * of files, hashes and differences.
 */
public final class Snapshot {
  private static final int MAX_MEGABYTES = 2000;

  final Image image;
  final Timeline timeline;
  final SortedMap<String, Attached> attached;

  Snapshot(Image image, Timeline timeline, SortedMap<String, Attached> attached) {
    this.image = image;
    this.timeline = timeline;
    this.attached = attached;
  }

  /**
   * Reads a file that {@link #save} wrote.
   *
   * @throws SnapshotException if it is missing, damaged, over 2,000 MB or from a later version
   */
  public static Snapshot load(Path file) {
    try {
      return of(SnapshotFile.read(InputFile.bytes(file, MAX_MEGABYTES)));
    } catch (IOException e) {
      throw new SnapshotException(file + ": " + e.getMessage(), e);
    }
  }

  /** Reads what {@link #toBytes} returned, with the same checks as {@link #load}. */
  public static Snapshot fromBytes(byte[] bytes) {
    try {
      return of(SnapshotFile.read(bytes));
    } catch (IOException e) {
      throw new SnapshotException("These bytes cannot be read as a snapshot. " + e.getMessage(), e);
    }
  }

  /** Replaces a file with this snapshot, or leaves it as it was. */
  public void save(Path file) throws IOException {
    OutputFile.replace(file, toBytes());
  }

  /** Returns the bytes of the file, which is compressed, versioned and checksummed. */
  public byte[] toBytes() {
    SortedMap<String, Encoded> states = new TreeMap<>();
    attached.forEach((name, state) -> states.put(name, state.encoded()));
    return new SnapshotFile(image, timeline, states).write();
  }

  /** Returns how many updates the world had run. */
  public long ticks() {
    return timeline.ticks();
  }

  /** Returns the number of entities. */
  public int size() {
    return image.size();
  }

  /**
   * Returns the first thing that would make two worlds' hashes differ. Entities come first, by
   * index, then the ids to be given out, the clocks, and attached state.
   */
  public Optional<Difference> firstDifference(Snapshot other) {
    return ImageDifference.first(image, other.image)
        .or(() -> ImageDifference.first(timeline, other.timeline))
        .or(() -> firstAttachedDifference(other));
  }

  private Optional<Difference> firstAttachedDifference(Snapshot other) {
    Set<String> names = new TreeSet<>(attached.keySet());
    names.addAll(other.attached.keySet());
    for (String name : names) {
      Attached mine = attached.get(name);
      Attached theirs = other.attached.get(name);
      Optional<String> how =
          mine == null || theirs == null
              ? Optional.of("attached to only one of the worlds")
              : mine.firstDifference(theirs);
      if (how.isPresent()) {
        return Optional.of(new Difference(Entity.NONE, name, "", how.get()));
      }
    }
    return Optional.empty();
  }

  private static Snapshot of(SnapshotFile file) {
    SortedMap<String, Attached> attached = new TreeMap<>();
    file.attached().forEach((name, bytes) -> attached.put(name, new Attached(name, bytes)));
    return new Snapshot(file.image(), file.timeline(), attached);
  }
}
