package dev.bustle.navigation.mesh;

/** A place on the floor, relative to the mesh's origin. The triangle says which floor. */
public record Spot(int triangle, double x, double z) {}
