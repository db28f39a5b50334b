package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * Walls: a step slides along them, and never takes a body further into one than a limit. The twin
 * of {@code walls.cpp}. For one thread.
 */
final class Walls {
  /** For each wall within reach: the normal towards it, and its distance. */
  private float[] barriers = new float[3 * 16];

  void run(Frame f, Scratch scratch, int from, int to) {
    IntBuffer wallCells = f.source.table(TABLE_WALL_CELLS).ints();
    float perMetre = f.source.real(FRAME_WALL_CELLS_PER_METRE);
    int columns = f.source.integer(FRAME_WALL_COLUMNS);
    for (int i = from; i < to; i++) {
      int row = (int) ((scratch.lookers.z[i - from] - f.minZ) * perMetre);
      int column = (int) ((scratch.lookers.x[i - from] - f.minX) * perMetre);
      int list = wallCells.get(row * columns + column);
      if (list != 0 && !(scratch.stepX[i - from] == 0 && scratch.stepZ[i - from] == 0)) {
        slide(f, scratch, i, i - from, findBarriers(f, i, wallCells, list));
      }
    }
  }

  private int findBarriers(Frame f, int i, IntBuffer wallCells, int list) {
    FloatBuffer walls = f.source.table(TABLE_WALLS).floats();
    float px = f.floats.get(f.seenX + i);
    float pz = f.floats.get(f.seenZ + i);
    float radius = f.floats.get(f.radius + i);
    int size = wallCells.get(list);
    if (barriers.length < 3 * size) {
      barriers = Arrays.copyOf(barriers, 6 * size);
    }
    int end = 0;
    for (int k = 0; k < size; k++) {
      int wall = wallCells.get(list + k + 1) * WALL_WORDS;
      float startX = walls.get(wall + WALL_X) - px;
      float startZ = walls.get(wall + WALL_Z) - pz;
      float spanX = walls.get(wall + WALL_DX);
      float spanZ = walls.get(wall + WALL_DZ);
      float foot = -(startX * spanX + startZ * spanZ) / max(spanX * spanX + spanZ * spanZ, TINY);
      float along = Math.min(Math.max(foot, 0), 1);
      float dx = startX + spanX * along;
      float dz = startZ + spanZ * along;
      float distance = max(length(dx, dz), TINY);
      if (distance < radius * WALL_REACH
          && (!f.layered || onFloor(f, i, walls, wall, along, radius))) {
        float inverse = 1 / distance;
        barriers[end++] = dx * inverse;
        barriers[end++] = dz * inverse;
        barriers[end++] = distance;
      }
    }
    return end;
  }

  private static boolean onFloor(
      Frame f, int i, FloatBuffer walls, int wall, float along, float radius) {
    float y = walls.get(wall + WALL_Y) + walls.get(wall + WALL_DY) * along;
    return Math.abs(y - f.floats.get(f.seenY + i)) < radius + FLOOR_GAP;
  }

  private void slide(Frame f, Scratch scratch, int i, int row, int end) {
    float radius = f.floats.get(f.radius + i);
    float wantedX = scratch.stepX[row];
    float wantedZ = scratch.stepZ[row];
    float stepX = wantedX;
    float stepZ = wantedZ;
    for (int pass = 0; pass < 2; pass++) {
      for (int k = 0; k < end; k += 3) {
        float over = stepX * barriers[k] + stepZ * barriers[k + 1] - (barriers[k + 2] - radius);
        if (over > 0) {
          stepX -= barriers[k] * over;
          stepZ -= barriers[k + 1] * over;
        }
      }
    }
    if (stepX == wantedX && stepZ == wantedZ) {
      return;
    }

    float side =
        f.floats.get(f.headingX + i) * (wantedZ - stepZ)
            - f.floats.get(f.headingZ + i) * (wantedX - stepX);
    float pace = f.pace(radius, f.floats.get(f.topSpeed + i));
    float cap = cap(stepX, stepZ, longestStep(pace) * radius);
    stepX *= cap;
    stepZ *= cap;
    float scale = 1;
    for (int k = 0; k < end; k += 3) {
      float room = max(barriers[k + 2] - radius * WALL_LIMIT, 0);
      float closing = stepX * barriers[k] + stepZ * barriers[k + 1];
      if (closing > room) {
        scale = min(room / max(closing, TINY), scale);
      }
    }
    scratch.stepX[row] = stepX * scale;
    scratch.stepZ[row] = stepZ * scale;
    scratch.notes[row] |= side > 0 ? NOTE_WALL_LEFT : side < 0 ? NOTE_WALL_RIGHT : 0;
  }
}
