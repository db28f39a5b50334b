package dev.bustle.navigation;

/**
 * How far a straight line got along the floor.
 *
 * @param isBlocked whether it stopped short, at a wall or because it started off the floor
 * @param end where it ended, at the floor's height
 * @param normal the level direction of length 1 in which the wall faces, or all zeros if no wall
 *     was hit
 */
public record RayCast(boolean isBlocked, Vec3 end, Vec3 normal) {}
