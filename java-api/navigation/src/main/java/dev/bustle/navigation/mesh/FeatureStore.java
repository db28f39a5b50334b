package dev.bustle.navigation.mesh;

import static dev.bustle.support.StoredFormat.damaged;

import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Link;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes and reads obstacles, cost areas and links. */
public final class FeatureStore {
  private static final int OBSTACLE = 0;
  private static final int AREA = 1;
  private static final int LINK = 2;

  private FeatureStore() {}

  public static void write(DataOutputStream out, LevelFeature feature) throws IOException {
    if (feature instanceof Obstacle obstacle) {
      out.writeByte(OBSTACLE);
      write(out, obstacle.footprint());
    } else if (feature instanceof CostArea area) {
      out.writeByte(AREA);
      write(out, area.footprint());
      out.writeDouble(area.cost());
    } else if (feature instanceof Link link) {
      out.writeByte(LINK);
      write(out, link.from());
      write(out, link.to());
      out.writeBoolean(link.twoWay());
      out.writeDouble(link.cost());
    }
  }

  public static LevelFeature read(DataInputStream in) throws IOException {
    try {
      return switch (in.readByte()) {
        case OBSTACLE -> new Obstacle(readFootprint(in));
        case AREA -> new CostArea(readFootprint(in), in.readDouble());
        case LINK -> new Link(readPoint(in), readPoint(in), in.readBoolean(), in.readDouble());
        default -> throw damaged("a feature is of no known kind");
      };
    } catch (IllegalArgumentException e) {
      throw new IOException(damaged("a feature is out of range").getMessage(), e);
    }
  }

  /** Reads a count, then that many ids, each with its feature. */
  static SortedMap<Integer, LevelFeature> readAll(DataInputStream in, int nextId)
      throws IOException {
    SortedMap<Integer, LevelFeature> features = new TreeMap<>();
    for (int left = MeshStore.count(in, 0, MeshEditor.MAX_FEATURES); left > 0; left--) {
      features.put(MeshStore.count(in, 0, nextId - 1), read(in));
    }
    return features;
  }

  private static void write(DataOutputStream out, Footprint footprint) throws IOException {
    out.writeInt(footprint.outline().size());
    for (Vec3 corner : footprint.outline()) {
      write(out, corner);
    }
  }

  private static void write(DataOutputStream out, Vec3 point) throws IOException {
    out.writeDouble(point.x());
    out.writeDouble(point.y());
    out.writeDouble(point.z());
  }

  private static Footprint readFootprint(DataInputStream in) throws IOException {
    List<Vec3> outline = new ArrayList<>();
    for (int left = MeshStore.count(in, 3, Footprint.MAX_CORNERS); left > 0; left--) {
      outline.add(readPoint(in));
    }
    return Footprint.polygon(outline);
  }

  private static Vec3 readPoint(DataInputStream in) throws IOException {
    return new Vec3(in.readDouble(), in.readDouble(), in.readDouble());
  }
}
