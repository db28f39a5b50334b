package dev.bustle.navigation.mesh;

/** A rectangle in the ground plane. */
record Box(double minX, double minZ, double maxX, double maxZ) {
  boolean meets(double lowX, double lowZ, double highX, double highZ) {
    return lowX <= maxX && lowZ <= maxZ && highX >= minX && highZ >= minZ;
  }

  boolean meets(Box other) {
    return meets(other.minX, other.minZ, other.maxX, other.maxZ);
  }

  Box widened(double margin) {
    return new Box(minX - margin, minZ - margin, maxX + margin, maxZ + margin);
  }
}
