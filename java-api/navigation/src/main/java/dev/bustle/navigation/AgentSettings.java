package dev.bustle.navigation;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An agent's body and habits. An immutable value. */
public final class AgentSettings {
  private static final double MIN_RADIUS = 0.05;
  private static final double MAX_RADIUS = 10;
  private static final double MAX_RADII_PER_SECOND = 400;
  private static final double MIN_SPEED = 1e-4;
  private static final int MAX_PRIORITY = 100;
  private static final double MIN_LIMIT = 0.01;
  private static final double MAX_LIMIT = 1e6;
  private static final double NO_LIMIT = Double.POSITIVE_INFINITY;
  private static final AgentSettings DEFAULTS =
      new AgentSettings(0.25, 1.34, OnArrival.STAY, 0, NO_LIMIT, NO_LIMIT);

  private final double radius;
  private final double speed;
  private final OnArrival onArrival;
  private final int priority;
  private final double turnRate;
  private final double acceleration;

  private AgentSettings(
      double radius,
      double speed,
      OnArrival onArrival,
      int priority,
      double turnRate,
      double acceleration) {
    if (!(radius >= MIN_RADIUS && radius <= MAX_RADIUS)) {
      throw new IllegalArgumentException(
          "A radius of %s m is out of range. Give %s to %s m."
              .formatted(radius, MIN_RADIUS, MAX_RADIUS));
    }
    if (!(speed == 0 || (speed >= MIN_SPEED && speed <= topSpeed(radius)))) {
      throw new IllegalArgumentException(
          "A speed of %s m/s is out of range. Give 0, or from 0.0001 m/s up to 400 radii a second, which is %s m/s at a radius of %s m."
              .formatted(speed, (float) topSpeed(radius), radius));
    }
    if (priority < -MAX_PRIORITY || priority > MAX_PRIORITY) {
      throw new IllegalArgumentException(
          "A priority of " + priority + " is out of range. Give -100 to 100.");
    }
    this.radius = radius;
    this.speed = speed;
    this.onArrival = Objects.requireNonNull(onArrival, "onArrival");
    this.priority = priority;
    this.turnRate = checkLimit("A turn rate", turnRate, "radians a second");
    this.acceleration = checkLimit("An acceleration", acceleration, "m/s²");
  }

  /** Returns a walker: a radius of 0.25 m, 1.34 m/s, no limits, and staying on arrival. */
  public static AgentSettings defaults() {
    return DEFAULTS;
  }

  /**
   * Sets the radius, from 0.05 to 10 m. Every agent searches for neighbours as far as the largest
   * one sees, so a crowd of like sizes is fastest.
   */
  public AgentSettings withRadius(double metres) {
    return new AgentSettings(metres, speed, onArrival, priority, turnRate, acceleration);
  }

  /**
   * Sets the top speed, up to 400 radii a second. At 0 the agent is immovable. A tick is split into
   * steps so that the fastest agent covers at most 0.45 radii in each.
   */
  public AgentSettings withSpeed(double metresPerSecond) {
    return new AgentSettings(radius, metresPerSecond, onArrival, priority, turnRate, acceleration);
  }

  /** Sets what the agent does at its goal. */
  public AgentSettings withOnArrival(OnArrival action) {
    return new AgentSettings(radius, speed, action, priority, turnRate, acceleration);
  }

  /**
   * Sets the priority, from -100 to 100 and usually 0. An agent neither steers nor brakes for one
   * of lower priority that can move, and shoves it aside.
   */
  public AgentSettings withPriority(int priority) {
    return new AgentSettings(radius, speed, onArrival, priority, turnRate, acceleration);
  }

  /**
   * Limits how fast the heading turns: 0.01 to 1e6 radians a second, or infinity. A soldier might
   * have 6 and a cart 1. The agent slows for sharp turns, and turns on the spot to go back.
   */
  public AgentSettings withTurnRate(double radiansPerSecond) {
    return new AgentSettings(radius, speed, onArrival, priority, radiansPerSecond, acceleration);
  }

  /**
   * Limits how fast the speed rises and falls: 0.01 to 1e6 m/s², or infinity. The agent brakes in
   * time for its goal, and harder only where it would overshoot. Walls and bodies still stop it.
   */
  public AgentSettings withAcceleration(double metresPerSecondSquared) {
    return new AgentSettings(radius, speed, onArrival, priority, turnRate, metresPerSecondSquared);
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

  /** Returns the priority. */
  public int priority() {
    return priority;
  }

  /** Returns the limit on turning in radians a second, or infinity. */
  public double turnRate() {
    return turnRate;
  }

  /** Returns the limit on changing speed in m/s², or infinity. */
  public double acceleration() {
    return acceleration;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AgentSettings that && values().equals(that.values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  @Override
  public String toString() {
    return "AgentSettings[radius=%s, speed=%s, onArrival=%s, priority=%s, turnRate=%s, acceleration=%s]"
        .formatted(radius, speed, onArrival, priority, turnRate, acceleration);
  }

  static double topSpeed(double radius) {
    return MAX_RADII_PER_SECOND * radius;
  }

  private List<Object> values() {
    return List.of(radius, speed, onArrival, priority, turnRate, acceleration);
  }

  private static double checkLimit(String name, double value, String unit) {
    if (!(value == NO_LIMIT || (value >= MIN_LIMIT && value <= MAX_LIMIT))) {
      throw new IllegalArgumentException(
          "%s of %s %s is out of range. Give 0.01 to 1e6, or infinity for no limit."
              .formatted(name, value, unit));
    }
    return value;
  }
}
