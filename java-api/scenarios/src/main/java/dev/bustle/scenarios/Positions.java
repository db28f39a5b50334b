package dev.bustle.scenarios;

import dev.bustle.navigation.Crowd;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/** A reusable copy of where the agents are, relative to the mesh's origin, by rising index. */
final class Positions {
  private float[] coordinates = {};
  private int[] indices = {};
  private long[] userIds = {};
  private int size;

  void read(Crowd crowd) {
    size = crowd.size();
    if (indices.length < size) {
      coordinates = new float[3 * (size + indices.length)];
      indices = new int[size + indices.length];
      userIds = new long[indices.length];
    }
    crowd.copyPositionsTo(FloatBuffer.wrap(coordinates));
    crowd.copyIndicesTo(IntBuffer.wrap(indices));
    crowd.copyUserIdsTo(LongBuffer.wrap(userIds));
  }

  int size() {
    return size;
  }

  int index(int i) {
    return indices[i];
  }

  long userId(int i) {
    return userIds[i];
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
