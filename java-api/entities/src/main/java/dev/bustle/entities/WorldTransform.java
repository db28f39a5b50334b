package dev.bustle.entities;

/**
 * An entity's pose in the world. Each update ends by setting it from the {@link Transform} of the
 * entity and of each ancestor.
 */
@Name("bustle.WorldTransform")
public interface WorldTransform extends Pose {}
