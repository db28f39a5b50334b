package dev.bustle.navigation.path;

import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.MeshLink;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The points of a path as it is written out, relative to the mesh's origin. For one thread. */
public final class Route {
  private final boolean complete;
  private final Map<Integer, Integer> linkOfPiece = new HashMap<>();
  private double[] xyz = new double[48];
  private int size;
  private double length;
  private double cost;
  private double costPerMetre = 1;

  Route(boolean complete) {
    this.complete = complete;
  }

  public boolean isComplete() {
    return complete;
  }

  /** Returns x, y, z of each point. */
  public double[] xyz() {
    return Arrays.copyOf(xyz, size);
  }

  public double length() {
    return length;
  }

  public double cost() {
    return cost;
  }

  /** Returns the ids of the links, each by the number of the point that it starts at. */
  public Map<Integer, Integer> links() {
    return Map.copyOf(linkOfPiece);
  }

  /** Sets what a metre counts for from here on. */
  void setCost(double perMetre) {
    costPerMetre = perMetre;
  }

  /** Adds a point, unless it repeats the last. */
  void add(double x, double y, double z) {
    if (size == 0 || Math.abs(xyz[size - 3] - x) + Math.abs(xyz[size - 1] - z) >= 1e-9) {
      append(x, y, z);
    }
  }

  void addLink(MeshLink link, Vec3 end) {
    linkOfPiece.put(size / 3 - 1, link.id());
    setCost(link.cost());
    append(end.x(), end.y(), end.z());
  }

  private void append(double x, double y, double z) {
    if (size > 0) {
      double dx = x - xyz[size - 3];
      double dy = y - xyz[size - 2];
      double dz = z - xyz[size - 1];
      double step = Math.sqrt(dx * dx + dy * dy + dz * dz);
      length += step;
      cost += costPerMetre * step;
    }
    if (size == xyz.length) {
      xyz = Arrays.copyOf(xyz, 2 * size);
    }
    xyz[size++] = x;
    xyz[size++] = y;
    xyz[size++] = z;
  }
}
