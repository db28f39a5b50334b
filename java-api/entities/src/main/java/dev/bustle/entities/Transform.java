package dev.bustle.entities;

/** An entity's pose relative to its parent, or to the world if it has none. */
@Name("bustle.Transform")
public interface Transform extends Pose {}
