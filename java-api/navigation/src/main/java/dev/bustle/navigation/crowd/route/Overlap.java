package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;

/**
 * The part of a triangle that lies in a goal area.
 *
 * @param samples places to try in it: its centroid, then points towards each of its corners
 */
record Overlap(double area, List<Spot> samples) {
  private static final double NEGLIGIBLE = 1e-6;

  static Overlap of(TriangleMesh mesh, int triangle, Target target) {
    List<Spot> ring = new ArrayList<>();
    for (int corner = 0; corner < target.corners(); corner++) {
      ring.add(new Spot(triangle, target.x(corner), target.z(corner)));
    }
    for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      ring = clip(mesh, edge, ring);
    }

    double twiceArea = 0;
    double x = 0;
    double z = 0;
    for (int i = 0; i < ring.size(); i++) {
      Spot a = ring.get(i);
      Spot b = ring.get((i + 1) % ring.size());
      double cross = a.x() * b.z() - a.z() * b.x();
      twiceArea += cross;
      x += (a.x() + b.x()) * cross;
      z += (a.z() + b.z()) * cross;
    }
    if (Math.abs(twiceArea) < NEGLIGIBLE) {
      return new Overlap(0, List.of());
    }
    Spot centroid = new Spot(triangle, x / (3 * twiceArea), z / (3 * twiceArea));
    List<Spot> samples = new ArrayList<>(List.of(centroid));
    for (Spot corner : ring) {
      samples.add(between(centroid, corner, 0.7));
    }
    return new Overlap(Math.abs(twiceArea) / 2, samples);
  }

  /** One pass of Sutherland and Hodgman's clipping. */
  private static List<Spot> clip(TriangleMesh mesh, int edge, List<Spot> ring) {
    List<Spot> kept = new ArrayList<>();
    for (int i = 0; i < ring.size(); i++) {
      Spot a = ring.get(i);
      Spot b = ring.get((i + 1) % ring.size());
      double sideA = mesh.side(edge, a.x(), a.z());
      double sideB = mesh.side(edge, b.x(), b.z());
      if (sideA >= 0) {
        kept.add(a);
      }
      if ((sideA >= 0) != (sideB >= 0)) {
        kept.add(between(a, b, sideA / (sideA - sideB)));
      }
    }
    return kept;
  }

  private static Spot between(Spot a, Spot b, double share) {
    return new Spot(a.triangle(), a.x() + (b.x() - a.x()) * share, a.z() + (b.z() - a.z()) * share);
  }
}
