package dev.bustle.navigation;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An agent's body and habits. An immutable value. */
public final class AgentSettings {
  private static final double MIN_RADIUS = 0.05;
  private static final double MAX_RADIUS = 10;
  private static final double MAX_RADII_PER_SECOND = 400;
  private static final double MIN_SPEED = 1e-4;
  private static final AgentSettings DEFAULTS = new AgentSettings(0.25, 1.34, OnArrival.STAY);

  private final double radius;
  private final double speed;
  private final OnArrival onArrival;

  private AgentSettings(double radius, double speed, OnArrival onArrival) {
    if (!(radius >= MIN_RADIUS && radius <= MAX_RADIUS)) {
      throw new IllegalArgumentException(
          "A radius of %s m is out of range. Give %s to %s m."
              .formatted(radius, MIN_RADIUS, MAX_RADIUS));
    }
    if (!(speed == 0 || (speed >= MIN_SPEED && speed <= MAX_RADII_PER_SECOND * radius))) {
      throw new IllegalArgumentException(
          "A speed of %s m/s is out of range. Give 0, or from 0.0001 m/s up to 400 radii a second, which is %s m/s at a radius of %s m."
              .formatted(speed, (float) (MAX_RADII_PER_SECOND * radius), radius));
    }
    this.radius = radius;
    this.speed = speed;
    this.onArrival = Objects.requireNonNull(onArrival, "onArrival");
  }

  /** Returns a walker: a radius of 0.25 m, 1.34 m/s, and staying on arrival. */
  public static AgentSettings defaults() {
    return DEFAULTS;
  }

  /**
   * Sets the radius, from 0.05 to 10 m. Every agent searches for neighbours as far as the largest
   * one sees, so a crowd of like sizes is fastest.
   */
  public AgentSettings withRadius(double metres) {
    return new AgentSettings(metres, speed, onArrival);
  }

  /**
   * Sets the top speed, up to 400 radii a second. At 0 the agent is immovable. A tick is split into
   * steps so that the fastest agent covers at most 0.45 radii in each.
   */
  public AgentSettings withSpeed(double metresPerSecond) {
    return new AgentSettings(radius, metresPerSecond, onArrival);
  }

  /** Sets what the agent does at its goal. */
  public AgentSettings withOnArrival(OnArrival action) {
    return new AgentSettings(radius, speed, action);
  }

  /** Returns the radius in metres. */
  public double radius() {
    return radius;
  }

  /** Returns the top speed in metres a second. */
  public double speed() {
    return speed;
  }

  /** Returns what the agent does at its goal. */
  public OnArrival onArrival() {
    return onArrival;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AgentSettings that
        && Double.compare(radius, that.radius) == 0
        && Double.compare(speed, that.speed) == 0
        && onArrival == that.onArrival;
  }

  @Override
  public int hashCode() {
    return Objects.hash(radius, speed, onArrival);
  }

  @Override
  public String toString() {
    return "AgentSettings[radius=%s, speed=%s, onArrival=%s]".formatted(radius, speed, onArrival);
  }
}
