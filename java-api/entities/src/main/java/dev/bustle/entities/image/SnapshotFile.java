package dev.bustle.entities.image;

import dev.bustle.entities.Entity;
import dev.bustle.entities.store.Encoded;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.support.StoredFormat;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

/**
 * The content of a snapshot's file, inside {@link StoredFormat}'s frame. In order: the timeline,
 * the attached states, the free handles, then the tables as {@link TableFormat} has them. A list is
 * its length and then its items, and names come in ascending order.
 */
public record SnapshotFile(Image image, Timeline timeline, SortedMap<String, Encoded> attached) {
  private static final StoredFormat FORMAT = new StoredFormat("BUSTLEWD", 1, "a world snapshot");

  public byte[] write() {
    return FORMAT.pack(
        out -> {
          writeTimeline(out);
          Streams.writeMap(out, attached, state -> Streams.writeBytes(out, state));
          Streams.writeLongs(out, image.freeHandles());
          TableFormat.write(out, image.tables());
        });
  }

  public static SnapshotFile read(byte[] bytes) throws IOException {
    return FORMAT.unpack(
        bytes,
        (in, version) -> {
          Timeline timeline = readTimeline(in);
          SortedMap<String, Encoded> attached = Streams.readMap(in, () -> Streams.readBytes(in));
          long[] free = Streams.readLongs(in, Streams.count(in, EntityTable.MAX_ENTITIES));
          Image image = new Image(TableFormat.read(in), free);
          Soundness.require(image);
          return new SnapshotFile(image, timeline, attached);
        });
  }

  private void writeTimeline(DataOutputStream out) throws IOException {
    out.writeLong(timeline.ticks());
    out.writeDouble(timeline.time());
    out.writeLong(timeline.change());
    out.writeLong(timeline.lastUpdate());
    Streams.writeMap(
        out,
        timeline.systems(),
        system -> {
          out.writeLong(system.lastRun());
          out.writeLong(system.steps());
          out.writeDouble(system.remainder());
          Streams.writeMap(
              out,
              system.watches(),
              seen -> {
                Streams.writeLongs(out, seen.added().stream().mapToLong(Entity::bits).toArray());
                Streams.writeLongs(out, seen.removed().stream().mapToLong(Entity::bits).toArray());
              });
        });
  }

  private static Timeline readTimeline(DataInputStream in) throws IOException {
    return new Timeline(
        in.readLong(),
        in.readDouble(),
        in.readLong(),
        in.readLong(),
        Streams.readMap(
            in,
            () ->
                new Timeline.Progress(
                    in.readLong(),
                    in.readLong(),
                    in.readDouble(),
                    Streams.readMap(
                        in, () -> new Timeline.Seen(readEntities(in), readEntities(in))))));
  }

  private static List<Entity> readEntities(DataInputStream in) throws IOException {
    return Arrays.stream(Streams.readLongs(in, Streams.count(in, EntityTable.MAX_ENTITIES)))
        .mapToObj(Entity::fromBits)
        .toList();
  }
}
