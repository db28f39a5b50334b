package marbles;

import dev.bustle.plugins.KernelBatch;
import dev.bustle.plugins.KernelSignature;
import dev.bustle.plugins.KernelTwin;
import java.nio.FloatBuffer;

/** The kernel of marbles.cpp, with the same operations in the same order. */
public final class MarblesTwin implements KernelTwin {
  private static final float GRAVITY = 9.81f;
  private static final float DRAG = 0.05f;

  @Override
  public KernelSignature signature() {
    return KernelSignature.named("roll")
        .writes("x", float.class)
        .writes("z", float.class)
        .writes("vx", float.class)
        .writes("vz", float.class)
        .table("heights", float.class)
        .parameter("side", int.class)
        .parameter("dt", float.class, 1 / 60.0);
  }

  @Override
  public void run(KernelBatch batch) {
    FloatBuffer xs = batch.floats("x");
    FloatBuffer zs = batch.floats("z");
    FloatBuffer vxs = batch.floats("vx");
    FloatBuffer vzs = batch.floats("vz");
    FloatBuffer heights = batch.floats("heights");
    int side = (int) batch.integer("side");
    float dt = (float) batch.real("dt");
    if (side < 2 || (long) side * side != heights.limit()) {
      throw new IllegalArgumentException("the heights are not a square of that side");
    }
    float edge = side - 1;
    for (int i = 0; i < batch.count(); i++) {
      float x = xs.get(i);
      float z = zs.get(i);
      int column = (int) within(x, edge - 1);
      int row = (int) within(z, edge - 1);
      int cell = row * side + column;
      float near = heights.get(cell);
      float nearRise = heights.get(cell + 1) - near;
      float far = heights.get(cell + side);
      float farRise = heights.get(cell + side + 1) - far;

      float u = x - column;
      float v = z - row;
      float start = near + nearRise * u;
      float slopeX = nearRise + (farRise - nearRise) * v;
      float slopeZ = far + farRise * u - start;
      float pull = GRAVITY * dt / (1 + slopeX * slopeX + slopeZ * slopeZ);
      float vx = vxs.get(i) - slopeX * pull;
      float vz = vzs.get(i) - slopeZ * pull;

      if (start + slopeZ * v < 0) {
        float drag = 1 / (1 + (float) Math.sqrt(vx * vx + vz * vz) * (DRAG * dt));
        vx *= drag;
        vz *= drag;
      }
      move(i, x + vx * dt, vx, edge, xs, vxs);
      move(i, z + vz * dt, vz, edge, zs, vzs);
    }
  }

  private static void move(
      int i, float free, float speed, float edge, FloatBuffer places, FloatBuffer speeds) {
    float to = within(free, edge);
    places.put(i, to);
    speeds.put(i, to == free ? speed : -speed);
  }

  private static float within(float value, float limit) {
    return value > 0 ? (value < limit ? value : limit) : 0;
  }
}
