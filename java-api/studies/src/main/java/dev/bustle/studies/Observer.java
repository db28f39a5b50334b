package dev.bustle.studies;

import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Vec3;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.scenarios.bodies.Occupancy;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Looks at a run after every tick, and measures it from where the agents really stand. */
final class Observer {
  private final ScenarioRun run;
  private final float[] positions;
  private final float[] radii;
  private final int[] indices;
  private final byte[] statuses;
  private final Occupancy bodies;

  // By an agent's index: where it was when last seen under way, and the tick after that.
  private final float[] before;
  private final long[] expectedAt;

  private double metres;
  private long strides;
  private double worstOverlap;

  Observer(ScenarioRun run) {
    this.run = run;
    int agents = run.scenario().agents();
    positions = new float[3 * agents];
    radii = new float[agents];
    indices = new int[agents];
    statuses = new byte[agents];
    bodies = new Occupancy(agents);
    before = new float[2 * agents];
    expectedAt = new long[agents];
    Arrays.fill(expectedAt, -1);
    look();
  }

  void look() {
    Crowd crowd = run.crowd();
    crowd.copyPositionsTo(FloatBuffer.wrap(positions));
    crowd.copyRadiiTo(FloatBuffer.wrap(radii));
    crowd.copyIndicesTo(IntBuffer.wrap(indices));
    crowd.copyStatusesTo(ByteBuffer.wrap(statuses));
    int size = crowd.size();
    long tick = crowd.ticks();
    bodies.truncate(0);
    for (int i = 0; i < size; i++) {
      Vec3 at = new Vec3(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
      worstOverlap = Math.max(worstOverlap, bodies.overlap(at, radii[i]));
      bodies.add(at, radii[i]);
      int index = indices[i];
      if (expectedAt[index] == tick) {
        double dx = positions[3 * i] - before[2 * index];
        double dz = positions[3 * i + 2] - before[2 * index + 1];
        metres += Math.sqrt(dx * dx + dz * dz);
        strides++;
      }
      if (isWalking(statuses[i])) {
        before[2 * index] = positions[3 * i];
        before[2 * index + 1] = positions[3 * i + 2];
        expectedAt[index] = tick + 1;
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // The bulk read-out gives ordinals.
  private static boolean isWalking(byte status) {
    return status == AgentStatus.WALKING.ordinal();
  }

  Measures measures() {
    double[] times = run.arrivalTimes();
    Arrays.sort(times); // Those who never arrived come last.
    long walkers = run.scenario().walkers();
    return new Measures(
        run.crowd().ticks(),
        run.scenario().agents(),
        run.arrived(),
        metres / (double) strides * run.scenario().tickRate(),
        worstOverlap,
        run.crowd().hash(),
        IntStream.rangeClosed(0, Measures.STEPS)
            .map(step -> (int) Math.max(0, walkers * step - 1) / Measures.STEPS)
            .mapToObj(rank -> walkers == 0 ? Double.NaN : times[rank])
            .toList());
  }
}
