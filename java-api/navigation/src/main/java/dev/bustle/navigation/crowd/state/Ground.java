package dev.bustle.navigation.crowd.state;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.navigation.mesh.MeshChange;
import dev.bustle.navigation.mesh.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** Keeps the kernels' tables of triangles and walls true to a mesh that may change. */
public final class Ground {
  private final TriangleMesh mesh;
  private final CrowdFrame frame;

  /** Null until the tables are first needed. */
  private @Nullable WallGrid walls;

  public Ground(TriangleMesh mesh, CrowdFrame frame) {
    this.mesh = mesh;
    this.frame = frame;
  }

  public void fit(float largestRadius) {
    if (walls == null) {
      MeshTables.install(mesh, frame);
      walls = new WallGrid(mesh, largestRadius, frame);
    } else if (largestRadius > walls.radius() || largestRadius < walls.radius() / 2) {
      // Room to grow, or a stream of ever larger agents would rebuild it on every tick.
      walls = new WallGrid(mesh, largestRadius * 1.25f, frame);
    }
  }

  public void update(MeshChange change) {
    if (walls != null) {
      MeshTables.update(mesh, change.triangles(), frame);
      walls.update(change.minX(), change.minZ(), change.maxX(), change.maxZ());
    }
  }

  public void forget() {
    walls = null;
  }
}
