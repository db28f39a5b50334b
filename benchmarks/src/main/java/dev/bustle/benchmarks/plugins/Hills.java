package dev.bustle.benchmarks.plugins;

import dev.bustle.jobs.JobRandom;

/** The height map of the marbles sample, and its kernel as plain Java over arrays. */
final class Hills {
  static final int SIDE = 256;
  static final float DT = 1 / 60f;

  private static final float GRAVITY = 9.81f;
  private static final float DRAG = 0.05f;
  private static final float EDGE = SIDE - 1;

  private static final float[] DRAG_BY_SIGN = {0, DRAG * DT};

  final float[] heights = new float[SIDE * SIDE];
  private final float[] slopesX = new float[Rolling.MARBLES];
  private final float[] slopesZ = new float[Rolling.MARBLES];
  private final float[] drags = new float[Rolling.MARBLES];

  /** About a third of the map is under water. */
  Hills() {
    for (int cell = 0; cell < heights.length; cell++) {
      int row = cell / SIDE;
      heights[cell] = (float) (1 + 2 * Math.sin(cell % SIDE / 7.0) + 2 * Math.cos(row / 9.0));
    }
  }

  /** Returns the same start for every side of the comparison: x, z, vx and vz. */
  static float[][] marbles(int count) {
    float[][] fields = new float[4][count];
    for (int i = 0; i < count; i++) {
      JobRandom random = JobRandom.of(0, 0, i);
      fields[0][i] = random.nextFloat(0, EDGE);
      fields[1][i] = random.nextFloat(0, EDGE);
      fields[2][i] = random.nextFloat(-5, 5);
      fields[3][i] = random.nextFloat(-5, 5);
    }
    return fields;
  }

  /** It has an advantage over the kernel: the side and the step are constants. */
  void roll(float[] xs, float[] zs, float[] vxs, float[] vzs, int from, int to) {
    float[] map = heights;
    for (int i = from; i < to; i++) {
      float x = xs[i];
      float z = zs[i];
      int column = Math.min((int) x, SIDE - 2);
      int row = Math.min((int) z, SIDE - 2);
      int cell = row * SIDE + column;
      float near = map[cell];
      float nearRise = map[cell + 1] - near;
      float far = map[cell + SIDE];
      float farRise = map[cell + SIDE + 1] - far;
      float u = x - (float) column;
      float v = z - (float) row;
      float start = near + nearRise * u;
      float slopeX = nearRise + (farRise - nearRise) * v;
      float slopeZ = far + farRise * u - start;
      float pull = GRAVITY * DT / (1 + slopeX * slopeX + slopeZ * slopeZ);
      float vx = vxs[i] - slopeX * pull;
      float vz = vzs[i] - slopeZ * pull;
      if (start + slopeZ * v < 0) {
        float drag = 1 / (1 + (float) Math.sqrt(vx * vx + vz * vz) * (DRAG * DT));
        vx *= drag;
        vz *= drag;
      }
      move(xs, vxs, i, vx);
      move(zs, vzs, i, vz);
    }
  }

  /**
   * The same bits, in passes: the look-ups with no branch, then the arithmetic, which HotSpot
   * vectorises, then the edges. The scratch shares the marbles' indices, as vectorising needs.
   */
  void rollInPasses(float[] xs, float[] zs, float[] vxs, float[] vzs, int from, int to) {
    lookUp(xs, zs, from, to);
    accelerate(vxs, vzs, from, to);
    brake(vxs, vzs, from, to);
    for (int i = from; i < to; i++) {
      move(xs, vxs, i, vxs[i]);
      move(zs, vzs, i, vzs[i]);
    }
  }

  private void lookUp(float[] xs, float[] zs, int from, int to) {
    float[] map = heights;
    for (int i = from; i < to; i++) {
      int column = Math.min((int) xs[i], SIDE - 2);
      int row = Math.min((int) zs[i], SIDE - 2);
      int cell = row * SIDE + column;
      float near = map[cell];
      float nearRise = map[cell + 1] - near;
      float far = map[cell + SIDE];
      float farRise = map[cell + SIDE + 1] - far;
      float u = xs[i] - (float) column;
      float v = zs[i] - (float) row;
      float start = near + nearRise * u;
      float slopeZ = far + farRise * u - start;
      slopesX[i] = nearRise + (farRise - nearRise) * v;
      slopesZ[i] = slopeZ;
      drags[i] = DRAG_BY_SIGN[Float.floatToRawIntBits(start + slopeZ * v) >>> 31];
    }
  }

  private void accelerate(float[] vxs, float[] vzs, int from, int to) {
    float[] sx = slopesX;
    float[] sz = slopesZ;
    for (int i = from; i < to; i++) {
      float pull = GRAVITY * DT / (1 + sx[i] * sx[i] + sz[i] * sz[i]);
      vxs[i] -= sx[i] * pull;
      vzs[i] -= sz[i] * pull;
    }
  }

  private void brake(float[] vxs, float[] vzs, int from, int to) {
    float[] water = drags;
    for (int i = from; i < to; i++) {
      float drag = 1 / (1 + (float) Math.sqrt(vxs[i] * vxs[i] + vzs[i] * vzs[i]) * water[i]);
      vxs[i] *= drag;
      vzs[i] *= drag;
    }
  }

  private static void move(float[] places, float[] speeds, int i, float speed) {
    float to = places[i] + speed * DT;
    if (to < 0 || to > EDGE) {
      places[i] = to < 0 ? 0 : EDGE;
      speeds[i] = -speed;
    } else {
      places[i] = to;
      speeds[i] = speed;
    }
  }
}
