package dev.bustle.navigation.mesh;

import dev.bustle.navigation.Link;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a link, relative to the mesh's origin.
 *
 * @param cost what a metre of it counts for
 */
public record MeshLink(int id, Vec3 from, Vec3 to, double cost) {
  /** In metres: how far to the side, and where floors are stacked how far in height. */
  private static final double REACH = 1;

  static List<MeshLink> allOf(TriangleMesh mesh) {
    List<MeshLink> links = new ArrayList<>();
    mesh.features()
        .forEach(
            (id, feature) -> {
              if (feature instanceof Link link) {
                Vec3 from = mesh.frame.toLocal(link.from());
                Vec3 to = mesh.frame.toLocal(link.to());
                links.add(new MeshLink(id, from, to, link.cost()));
                if (link.twoWay()) {
                  links.add(new MeshLink(id, to, from, link.cost()));
                }
              }
            });
    return List.copyOf(links);
  }

  /** Returns the place on a level without features that an end stands for, if it is near one. */
  static @Nullable Spot anchor(TriangleMesh base, Vec3 end) {
    return base.nearestWithin(REACH, end.x(), end.y(), end.z(), 0, t -> true);
  }

  public double length() {
    return from.distanceTo(to);
  }

  /** Returns where an agent stands to take the link; null if that is covered or too tight. */
  public @Nullable Spot start(TriangleMesh mesh, double radius) {
    return footing(mesh, from, radius);
  }

  /** Returns where an agent stands after the link; null if that is covered or too tight. */
  public @Nullable Spot end(TriangleMesh mesh, double radius) {
    return footing(mesh, to, radius);
  }

  private static @Nullable Spot footing(TriangleMesh mesh, Vec3 end, double radius) {
    Spot anchor = anchor(mesh.base(), end);
    if (anchor == null) {
      return null;
    }
    double y = mesh.base().heightAt(anchor.triangle(), anchor.x(), anchor.z());
    Spot spot = Footing.find(mesh, anchor.x(), y, anchor.z(), radius);
    return spot != null
            && (!mesh.isLayered()
                || Math.abs(mesh.heightAt(spot.triangle(), spot.x(), spot.z()) - y) <= REACH)
        ? spot
        : null;
  }
}
