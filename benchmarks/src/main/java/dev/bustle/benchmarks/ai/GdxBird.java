package dev.bustle.benchmarks.ai;

import com.badlogic.gdx.ai.steer.SteerableAdapter;
import com.badlogic.gdx.math.Vector;

/** A bird as gdx-ai steers it. */
final class GdxBird<T extends Vector<T>> extends SteerableAdapter<T> {
  final T position;
  final T velocity;
  private final float acceleration;

  GdxBird(T position, T velocity, float acceleration) {
    this.position = position;
    this.velocity = velocity;
    this.acceleration = acceleration;
  }

  @Override
  public T getPosition() {
    return position;
  }

  @Override
  public T getLinearVelocity() {
    return velocity;
  }

  @Override
  public float getMaxLinearAcceleration() {
    return acceleration;
  }
}
