package dev.bustle.scenarios;

import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Vec3;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.locationtech.jts.geom.Envelope;

/** A reusable copy of where the agents are, relative to the mesh's origin, by rising index. */
final class Positions {
  private float[] coordinates = {};
  private int[] indices = {};
  private float[] radii = {};
  private int size;

  void read(Crowd crowd) {
    size = crowd.size();
    if (indices.length < size) {
      coordinates = new float[3 * (size + indices.length)];
      indices = new int[size + indices.length];
    }
    crowd.copyPositionsTo(FloatBuffer.wrap(coordinates));
    crowd.copyIndicesTo(IntBuffer.wrap(indices));
  }

  /** Returns the bodies that reach into a box, as they were last read. */
  Occupancy bodiesIn(Crowd crowd, Envelope box) {
    if (radii.length < size) {
      radii = new float[indices.length];
    }
    crowd.copyRadiiTo(FloatBuffer.wrap(radii));
    Vec3 origin = crowd.mesh().origin();
    Occupancy bodies = new Occupancy(0);
    for (int i = 0; i < size; i++) {
      double x = origin.x() + x(i);
      double z = origin.z() + z(i);
      if (Math.max(box.getMinX() - x, x - box.getMaxX()) < radii[i]
          && Math.max(box.getMinY() - z, z - box.getMaxY()) < radii[i]) {
        bodies.add(new Vec3(x, origin.y() + y(i), z), radii[i]);
      }
    }
    return bodies;
  }

  int size() {
    return size;
  }

  int index(int i) {
    return indices[i];
  }

  float x(int i) {
    return coordinates[3 * i];
  }

  float y(int i) {
    return coordinates[3 * i + 1];
  }

  float z(int i) {
    return coordinates[3 * i + 2];
  }
}
