package dev.bustle.ai;

import dev.bustle.ai.common.Limits;
import dev.bustle.backend.Backend;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@link Flock} flies. Immutable. */
@SuppressWarnings("EnumOrdinal") // Ordinals only index its private arrays.
public final class FlockSettings {
  private static final float LARGEST = 1e6f;
  private static final FlockSettings DEFAULTS = new FlockSettings();

  // Never changed once an instance has been returned.
  private float[] weights = {1.5f, 0.6f, 1, 0.5f, 0};
  private float[] radii = {1, 2, 2, 0, 0};
  private float[] target = {0, 0, 0};
  private float minSpeed = 2;
  private float maxSpeed = 6;
  private float acceleration = 8;
  private Axes axes = Axes.XYZ;
  private long seed;
  private @Nullable Backend backend;

  private FlockSettings() {}

  /**
   * Returns a flock in space with seed 0 on the best backend. Separation has weight 1.5 within 1 m,
   * cohesion 0.6 and alignment 1 within 2 m, noise 0.5 and the target 0.
   */
  public static FlockSettings defaults() {
    return DEFAULTS;
  }

  /** Sets a rule's weight, from 0 (off) to 1,000. Usual values are up to 3. */
  public FlockSettings withWeight(FlockRule rule, float weight) {
    FlockSettings copy = copy();
    copy.weights[rule.ordinal()] = Limits.within("weight of " + label(rule), weight, 0, 1000);
    return copy;
  }

  /** Sets a rule's radius, from 0 to 1,000,000 m. A tick's cost grows with the birds in reach. */
  public FlockSettings withRadius(FlockRule rule, float metres) {
    FlockSettings copy = copy();
    copy.radii[rule.ordinal()] = Limits.within("radius of " + label(rule), metres, 0, LARGEST);
    return copy;
  }

  /** Sets the common target. It draws birds only once {@link FlockRule#TARGET} has a weight. */
  public FlockSettings withTarget(float x, float y, float z) {
    FlockSettings copy = copy();
    copy.target[0] = Limits.coordinate("x of the target", x);
    copy.target[1] = Limits.coordinate("y of the target", y);
    copy.target[2] = Limits.coordinate("z of the target", z);
    return copy;
  }

  /** Sets the range of speeds, within 0 to 1,000,000 m/s. The default is 2 to 6. */
  public FlockSettings withSpeed(float min, float max) {
    FlockSettings copy = copy();
    copy.minSpeed = Limits.within("least speed", min, 0, LARGEST);
    copy.maxSpeed = Limits.within("top speed", max, min, LARGEST);
    return copy;
  }

  /** Sets the pull of a rule of weight 1, from 0 to 1,000,000 m/s². The default is 8. */
  public FlockSettings withAcceleration(float acceleration) {
    FlockSettings copy = copy();
    copy.acceleration = Limits.within("acceleration", acceleration, 0, LARGEST);
    return copy;
  }

  /** Sets whether the flock is flat, and in which plane. */
  public FlockSettings withAxes(Axes axes) {
    FlockSettings copy = copy();
    copy.axes = Objects.requireNonNull(axes, "axes");
    return copy;
  }

  /** Sets the seed of the noise and of {@link Flock#scatter}. */
  public FlockSettings withSeed(long seed) {
    FlockSettings copy = copy();
    copy.seed = seed;
    return copy;
  }

  /** Sets what runs the kernels. It changes the speed and never the result. */
  public FlockSettings withBackend(Backend backend) {
    FlockSettings copy = copy();
    copy.backend = Objects.requireNonNull(backend, "backend");
    return copy;
  }

  /** Returns a rule's weight. */
  public float weight(FlockRule rule) {
    return weights[rule.ordinal()];
  }

  /** Returns a rule's radius in metres. */
  public float radius(FlockRule rule) {
    return radii[rule.ordinal()];
  }

  /** Returns the x of the common target. */
  public float targetX() {
    return target[0];
  }

  /** Returns the y of the common target. */
  public float targetY() {
    return target[1];
  }

  /** Returns the z of the common target. */
  public float targetZ() {
    return target[2];
  }

  /** Returns the lowest speed in metres a second. */
  public float minSpeed() {
    return minSpeed;
  }

  /** Returns the top speed in metres a second. */
  public float maxSpeed() {
    return maxSpeed;
  }

  /** Returns the pull of a rule of weight 1, in m/s². */
  public float acceleration() {
    return acceleration;
  }

  /** Returns the axes along which birds fly. */
  public Axes axes() {
    return axes;
  }

  /** Returns the seed. */
  public long seed() {
    return seed;
  }

  /** Returns the backend, which is {@link Backend#auto()} unless one was set. */
  public Backend backend() {
    return backend == null ? Backend.auto() : backend;
  }

  private FlockSettings copy() {
    FlockSettings copy = new FlockSettings();
    copy.weights = weights.clone();
    copy.radii = radii.clone();
    copy.target = target.clone();
    copy.minSpeed = minSpeed;
    copy.maxSpeed = maxSpeed;
    copy.acceleration = acceleration;
    copy.axes = axes;
    copy.seed = seed;
    copy.backend = backend;
    return copy;
  }

  private static String label(FlockRule rule) {
    return rule.name().toLowerCase(Locale.ROOT);
  }
}
