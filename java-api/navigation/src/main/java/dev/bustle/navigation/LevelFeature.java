package dev.bustle.navigation;

/**
 * Something that can be added to a level and removed again: an {@link Obstacle}, a {@link CostArea}
 * or a {@link Link}. Immutable, and safe on any thread.
 */
public sealed interface LevelFeature permits Obstacle, CostArea, Link {}
