package dev.bustle.trials;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Arrival;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A crowd of like sizes on a flat level, with its arrivals and its worst overlap at any tick. */
final class Trial {
  static final int TICKS_PER_SECOND = 30;

  final Crowd crowd;
  final Random random;
  final List<Arrival> arrivals = new ArrayList<>();
  private int agents;
  private double diameter;
  private double worstOverlap;

  Trial(JobSystem jobs, String level, CrowdSettings settings) {
    crowd = Crowd.create(jobs, NavMesh.fromWkt(level), settings);
    random = new Random(settings.seed());
  }

  static Vec3 at(double x, double z) {
    return new Vec3(x, 0, z);
  }

  static Goal area(double x0, double z0, double x1, double z1) {
    return Goal.rectangle(at(x0, z0), at(x1, z1));
  }

  static String box(double x0, double z0, double x1, double z1) {
    return "POLYGON ((%s %s, %s %s, %s %s, %s %s, %s %s))"
        .formatted(x0, z0, x1, z0, x1, z1, x0, z1, x0, z0);
  }

  /** Returns a place in a block that is filled column by column, a little off its lattice. */
  Vec3 inBlock(int number, int perColumn, double spacing, double x, double z) {
    int column = number / perColumn;
    return at(
        x + spacing * (column + 0.3 * (random.nextDouble() - 0.5)),
        z + spacing * (number % perColumn + 0.3 * (random.nextDouble() - 0.5)));
  }

  /** The team, which is the agent's user id, gives its colour in pictures. */
  void add(Vec3 start, AgentSettings body, Goal goal, int team) {
    Agent agent = crowd.add(start, body);
    crowd.setUserId(agent, team);
    crowd.send(agent, goal);
    diameter = 2 * body.radius();
    agents++;
  }

  int agents() {
    return agents;
  }

  /** Returns the deepest that two have overlapped, as a share of a diameter. */
  double worstOverlap() {
    return worstOverlap;
  }

  /** Runs for so many seconds, whether or not anybody walks. */
  void run(double seconds) {
    for (long tick = Math.round(seconds * TICKS_PER_SECOND); tick > 0; tick--) {
      step();
    }
  }

  /** Runs until nobody walks or the time is up, and returns the time. */
  double finish(double limit, Runnable afterTick) {
    while (crowd.walking() > 0 && crowd.time() < limit) {
      step();
      afterTick.run();
    }
    return crowd.time();
  }

  private void step() {
    crowd.step(1f / TICKS_PER_SECOND);
    arrivals.addAll(crowd.arrivals());
    float[] xyz = new float[3 * crowd.size()];
    crowd.copyPositionsTo(FloatBuffer.wrap(xyz));
    // Each is a column of the ground, one diameter wide, over an agent's number.
    long[] byColumn = new long[crowd.size()];
    Arrays.setAll(byColumn, i -> ((long) Math.floor(xyz[3 * i] / diameter) << 32) + i);
    Arrays.sort(byColumn);
    double least = diameter * diameter;
    for (int i = 0; i < byColumn.length; i++) {
      long beyond = ((byColumn[i] >> 32) + 2) << 32;
      for (int j = i + 1; j < byColumn.length && byColumn[j] < beyond; j++) {
        double dx = xyz[3 * (int) byColumn[i]] - xyz[3 * (int) byColumn[j]];
        double dz = xyz[3 * (int) byColumn[i] + 2] - xyz[3 * (int) byColumn[j] + 2];
        least = Math.min(least, dx * dx + dz * dz);
      }
    }
    worstOverlap = Math.max(worstOverlap, 1 - Math.sqrt(least) / diameter);
  }
}
