package dev.bustle.baking;

import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Builds level geometry from faces and blocks. */
final class Blocks {
  private final List<Vec3> vertices = new ArrayList<>();

  /** Adds a convex face, whose corners run counter-clockwise as seen from its front. */
  Blocks face(Vec3... corners) {
    for (int i = 2; i < corners.length; i++) {
      vertices.addAll(List.of(corners[0], corners[i - 1], corners[i]));
    }
    return this;
  }

  /** Adds a floor that rises along x. */
  Blocks ramp(double x0, double y0, double z0, double x1, double y1, double z1) {
    return face(
        new Vec3(x0, y0, z0), new Vec3(x0, y0, z1), new Vec3(x1, y1, z1), new Vec3(x1, y1, z0));
  }

  Blocks box(double x0, double y0, double z0, double x1, double y1, double z1) {
    return prism(Footprint.box(new Vec3(x0, 0, z0), new Vec3(x1, 0, z1)), y0, y1);
  }

  Blocks prism(Footprint footprint, double bottom, double top) {
    List<Vec3> rim = footprint.outline();
    for (int i = 0; i < rim.size(); i++) {
      Vec3 a = rim.get(i);
      Vec3 b = rim.get((i + 1) % rim.size());
      face(at(a, bottom), at(a, top), at(b, top), at(b, bottom));
    }
    face(rim.stream().map(corner -> at(corner, bottom)).toArray(Vec3[]::new));
    return face(
        IntStream.range(0, rim.size())
            .mapToObj(i -> at(rim.get(rim.size() - 1 - i), top))
            .toArray(Vec3[]::new));
  }

  NavMesh bake(BakeSettings settings) {
    return Baker.bake(
        vertices.stream().flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z())).toArray(),
        IntStream.range(0, vertices.size()).toArray(),
        settings);
  }

  private static Vec3 at(Vec3 corner, double y) {
    return new Vec3(corner.x(), y, corner.z());
  }
}
