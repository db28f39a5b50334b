package dev.bustle.ai;

import dev.bustle.ai.common.Limits;
import dev.bustle.support.Hashes;
import java.util.Objects;

/**
 * Reynolds's steering behaviours for one agent and one tick. Each wishes for a velocity, and the
 * agent accelerates towards the weighted mean of the wishes.
 *
 * <pre>{@code
 * Steering.of(motion, 4, 10).pursue(player, 1).wander(Axes.XZ, id, seconds, 0.3f).move(dt);
 * }</pre>
 *
 * <p>It keeps nothing between ticks, so make one each time. It belongs to one thread.
 */
public final class Steering {
  /** A quarry's course is trusted for this many seconds. */
  private static final float FORESIGHT = 2;

  /** An arriving agent closes the last gap with this time constant, and so never overshoots. */
  private static final float SETTLING_SECONDS = 0.2f;

  private final Motion motion;
  private final float maxSpeed;
  private final float maxAcceleration;
  private float wishX;
  private float wishY;
  private float wishZ;
  private float weights;

  private Steering(Motion motion, float maxSpeed, float maxAcceleration) {
    this.motion = Objects.requireNonNull(motion, "motion");
    this.maxSpeed = Limits.within("top speed", maxSpeed, 0, Limits.FARTHEST);
    this.maxAcceleration = Limits.within("top acceleration", maxAcceleration, 0, Limits.FARTHEST);
  }

  /** Begins a tick, with limits in metres a second and metres a second squared. */
  public static Steering of(Motion motion, float maxSpeed, float maxAcceleration) {
    return new Steering(motion, maxSpeed, maxAcceleration);
  }

  /** Wishes to head for a point at full speed. Every weight is 0 or more. */
  public Steering seek(float x, float y, float z, float weight) {
    return along(x - motion.x(), y - motion.y(), z - motion.z(), maxSpeed, weight);
  }

  /** Wishes to head away from a point at full speed. */
  public Steering flee(float x, float y, float z, float weight) {
    return along(motion.x() - x, motion.y() - y, motion.z() - z, maxSpeed, weight);
  }

  /** Wishes to stop on a point, and brakes in time for that. */
  public Steering arrive(float x, float y, float z, float weight) {
    float distance = motion.distanceTo(x, y, z);
    // Braking is planned at half the top acceleration, which leaves room for the tick's lag.
    float stoppable = Math.min((float) Math.sqrt(maxAcceleration * distance), maxSpeed);
    float speed = Math.min(stoppable, distance / SETTLING_SECONDS);
    return along(x - motion.x(), y - motion.y(), z - motion.z(), speed, weight);
  }

  /** Seeks the place where another will be. */
  public Steering pursue(Motion quarry, float weight) {
    float t = secondsTo(quarry);
    return seek(
        quarry.x() + quarry.vx() * t,
        quarry.y() + quarry.vy() * t,
        quarry.z() + quarry.vz() * t,
        weight);
  }

  /** Flees the place where another will be. */
  public Steering evade(Motion hunter, float weight) {
    float t = secondsTo(hunter);
    return flee(
        hunter.x() + hunter.vx() * t,
        hunter.y() + hunter.vy() * t,
        hunter.z() + hunter.vz() * t,
        weight);
  }

  /**
   * Wishes for full speed in a direction that drifts smoothly, to a new one each second.
   *
   * @param id any number that differs between agents
   * @param seconds the game's time; scale it for lazier or livelier turns
   */
  public Steering wander(Axes axes, long id, double seconds, float weight) {
    Objects.requireNonNull(axes, "axes");
    return along(
        drift(id, seconds, 0),
        axes == Axes.XZ ? 0 : drift(id, seconds, 1),
        axes == Axes.XY ? 0 : drift(id, seconds, 2),
        maxSpeed,
        weight);
  }

  /**
   * Wishes to head back at full speed into a box, given by two corners. Inside it there is no wish,
   * so the others keep their whole weight.
   */
  public Steering keepWithin(
      float minX, float minY, float minZ, float maxX, float maxY, float maxZ, float weight) {
    if (!(minX <= maxX && minY <= maxY && minZ <= maxZ)) {
      throw new IllegalArgumentException(
          "The box from (%s, %s, %s) to (%s, %s, %s) is empty. Give the lower corner first."
              .formatted(minX, minY, minZ, maxX, maxY, maxZ));
    }
    float x = Math.max(minX, Math.min(maxX, motion.x())) - motion.x();
    float y = Math.max(minY, Math.min(maxY, motion.y())) - motion.y();
    float z = Math.max(minZ, Math.min(maxZ, motion.z())) - motion.z();
    Limits.within("weight of a behaviour", weight, 0, 1e6);
    return x == 0 && y == 0 && z == 0 ? this : along(x, y, z, maxSpeed, weight);
  }

  /** Wishes for a velocity of your own. */
  public Steering match(float vx, float vy, float vz, float weight) {
    weights += Limits.within("weight of a behaviour", weight, 0, 1e6);
    wishX += vx * weight;
    wishY += vy * weight;
    wishZ += vz * weight;
    return this;
  }

  /** Changes the velocity and leaves the position to you. With no wishes, the agent brakes. */
  public void accelerate(float dt) {
    float wished = length(wishX, wishY, wishZ);
    if (!Float.isFinite(wished)) {
      throw new IllegalArgumentException(
          "A point or velocity to steer by is not finite. Check the numbers passed to Steering.");
    }
    float scale = wished == 0 ? 0 : Math.min(1 / weights, maxSpeed / wished);
    float dx = wishX * scale - motion.vx();
    float dy = wishY * scale - motion.vy();
    float dz = wishZ * scale - motion.vz();
    float change = length(dx, dy, dz);
    float allowed = maxAcceleration * Limits.tick(dt);
    float share = change <= allowed ? 1 : allowed / change;
    motion.setVelocity(
        motion.vx() + dx * share, motion.vy() + dy * share, motion.vz() + dz * share);
  }

  /** Changes the velocity, then the position. */
  public void move(float dt) {
    accelerate(dt);
    motion.coast(dt);
  }

  private Steering along(float x, float y, float z, float speed, float weight) {
    float length = length(x, y, z);
    float scale = length == 0 ? 0 : speed / length;
    return match(x * scale, y * scale, z * scale, weight);
  }

  /** The soonest that the two could meet, so that a head-on guess never passes the agent. */
  private float secondsTo(Motion other) {
    float closing = maxSpeed + other.speed();
    return closing == 0 ? 0 : Math.min(FORESIGHT, motion.distanceTo(other) / closing);
  }

  private static float drift(long id, double seconds, int axis) {
    double time = seconds + Hashes.fraction(id, 0, -1);
    int knot = (int) (long) Math.floor(time);
    double t = time - Math.floor(time);
    double from = Hashes.fraction(id, knot, axis);
    double to = Hashes.fraction(id, knot + 1, axis);
    return (float) (from + (to - from) * t * t * (3 - 2 * t) - 0.5);
  }

  private static float length(float x, float y, float z) {
    return (float) Math.sqrt(x * x + y * y + z * z);
  }
}
