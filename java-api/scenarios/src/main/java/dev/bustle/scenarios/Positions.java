package dev.bustle.scenarios;

import dev.bustle.navigation.Crowd;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** A reusable copy of where the agents are, relative to the mesh's origin, by ascending id. */
final class Positions {
  private float[] coordinates = {};
  private int[] ids = {};
  private int size;

  void read(Crowd crowd) {
    size = crowd.size();
    if (ids.length < size) {
      coordinates = new float[3 * size];
      ids = new int[size];
    }
    crowd.copyPositionsTo(FloatBuffer.wrap(coordinates));
    crowd.copyIndicesTo(IntBuffer.wrap(ids));
  }

  int size() {
    return size;
  }

  int id(int i) {
    return ids[i];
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
