package dev.bustle.navigation.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** What every mesh promises. */
public final class MeshChecks {
  private MeshChecks() {}

  public static void assertSound(TriangleMesh mesh) {
    assertThat(edges(mesh).filter(e -> mesh.area(e / 3) <= 0)).as("flat triangles").isEmpty();
    assertThat(
            edges(mesh)
                .filter(e -> mesh.twin(e) >= 0)
                .filter(
                    e ->
                        mesh.twin(mesh.twin(e)) != e
                            || mesh.from(mesh.twin(e)) != mesh.to(e)
                            || mesh.width(mesh.twin(e)) != mesh.width(e)))
        .as("twins that disagree")
        .isEmpty();
    if (mesh.edits == null) {
      assertThat(edges(mesh).filter(mesh::isWall).map(mesh::from))
          .as("the starts of walls")
          .doesNotHaveDuplicates();
    }
  }

  /** A crack would add wall, and a lost triangle would take away area. */
  public static void assertCovers(TriangleMesh mesh, Geometry floor) {
    assertSound(mesh);
    double walls =
        edges(mesh)
            .filter(e -> mesh.twin(e) < 0)
            .mapToDouble(e -> at(mesh, mesh.from(e)).distance(at(mesh, mesh.to(e))))
            .sum();
    assertThat(walls).as("wall length").isCloseTo(floor.getLength(), within(0.05));
    assertThat(mesh.area()).isCloseTo(floor.getArea(), within(walls * mesh.tolerance()));
  }

  public static void assertDelaunayWithNoInnerVertex(TriangleMesh mesh) {
    assertThat(IntStream.range(0, mesh.vertexCount()).filter(v -> !mesh.onWall(v))).isEmpty();
    assertThat(edges(mesh).filter(e -> mesh.twin(e) >= 0).filter(e -> !isDelaunay(mesh, e)))
        .as("edges that are not Delaunay")
        .isEmpty();
  }

  private static boolean isDelaunay(TriangleMesh mesh, int e) {
    return angleOpposite(mesh, e) + angleOpposite(mesh, mesh.twin(e)) < Math.PI + 1e-9;
  }

  private static double angleOpposite(TriangleMesh mesh, int e) {
    return Angle.angleBetween(
        at(mesh, mesh.from(e)),
        at(mesh, mesh.from(TriangleMesh.previous(e))),
        at(mesh, mesh.to(e)));
  }

  private static IntStream edges(TriangleMesh mesh) {
    return IntStream.range(0, 3 * mesh.triangleCount()).filter(e -> !mesh.isVacant(e / 3));
  }

  private static Coordinate at(TriangleMesh mesh, int v) {
    return new Coordinate(mesh.x(v), mesh.z(v));
  }
}
