package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.MeshChange;
import dev.bustle.navigation.mesh.MeshEditor;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes the level under a crowd, and keeps its agents on the floor. */
public final class Earthworks {
  /** How many places behind the level's own walls are passed over before one is taken. */
  private static final int DETOURS = 16;

  private final Simulation simulation;
  private final MeshEditor editor;
  private final TriangleMesh mesh;
  private final Agents agents;

  /** Where the last agent was found, during a change. The next is usually a step away. */
  private @Nullable Spot lastFound;

  Earthworks(Simulation simulation, MeshEditor editor) {
    this.simulation = simulation;
    this.editor = editor;
    mesh = editor.mesh();
    agents = simulation.agents;
  }

  public int add(LevelFeature feature) {
    int id = editor.add(feature);
    apply(!(feature instanceof Obstacle));
    return id;
  }

  public boolean remove(int id) {
    boolean removed = editor.remove(id);
    apply(true);
    return removed;
  }

  /** Returns the level as an immutable mesh. Any number of threads may ask at once. */
  public synchronized TriangleMesh freeze() {
    return editor.freeze();
  }

  void restore(TriangleMesh level) {
    if (editor.restore(level)) {
      simulation.ground.forget();
      simulation.planner.levelReplaced();
    }
  }

  /** Puts an agent on the nearest floor where it fits. With none left anywhere, it is removed. */
  void land(int slot) {
    Spot spot = refuge(agents.x(slot), simulation.height(slot), agents.z(slot), radiusOf(slot));
    if (spot == null) {
      simulation.remove(slot);
    } else {
      simulation.place(slot, spot);
    }
  }

  private void apply(boolean opens) {
    MeshChange change = editor.takeChange();
    if (change.isEmpty()) {
      return;
    }
    if (change.triangles().length > 0) {
      simulation.ground.update(change);
      rehouse(change);
    }
    simulation.planner.levelChanged(change, opens);
  }

  private void rehouse(MeshChange change) {
    lastFound = null;
    float margin = simulation.largestRadius;
    float minX = change.minX() - margin;
    float maxX = change.maxX() + margin;
    float minZ = change.minZ() - margin;
    float maxZ = change.maxZ() + margin;
    for (int slot = 0; slot < agents.held(); slot++) {
      float z = agents.z(slot);
      if (z >= minZ && z <= maxZ && agents.x(slot) >= minX && agents.x(slot) <= maxX) {
        boolean onFloor = agents.mode(slot) != MODE_GONE && !agents.has(slot, STATE_CROSSING);
        if (onFloor && !staysPut(slot, change)) {
          land(slot);
          agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) | STATE_DUE);
        }
      }
    }
  }

  /** Finds an agent's triangle anew, and returns whether it still has room where it stands. */
  private boolean staysPut(int slot, MeshChange change) {
    double x = agents.x(slot);
    double y = simulation.height(slot);
    double z = agents.z(slot);
    int triangle = agents.get(BANK_TRIANGLE, slot);
    if (change.contains(triangle)) {
      triangle = locate(x, y, z);
      if (triangle < 0 || Math.abs(mesh.heightAt(triangle, x, z) - y) > FLOOR_GAP / 2) {
        return false;
      }
      agents.set(BANK_TRIANGLE, slot, triangle);
    }
    return mesh.clearance(triangle, x, z, radiusOf(slot)) >= WALL_LIMIT * radiusOf(slot);
  }

  private int locate(double x, double y, double z) {
    Spot spot = lastFound == null || mesh.isLayered() ? null : mesh.walk(lastFound, x, z);
    if (spot == null || spot.x() != x || spot.z() != z) {
      spot = new Spot(mesh.locate(x, y, z), x, z);
    }
    lastFound = spot.triangle() < 0 ? null : spot;
    return spot.triangle();
  }

  /** Prefers a place that the agent could have walked straight to, on the level as it was built. */
  private @Nullable Spot refuge(double x, double y, double z, float radius) {
    TriangleMesh built = mesh.base();
    Spot from = new Spot(built.locate(x, y, z), x, z);
    Set<Integer> passedOver = new HashSet<>();
    Spot nearest = mesh.nearest(x, y, z, radius, t -> true);
    Spot spot = nearest;
    while (spot != null && from.triangle() >= 0 && passedOver.size() < DETOURS) {
      Spot end = built.walk(from, spot.x(), spot.z());
      double rise =
          mesh.heightAt(spot.triangle(), spot.x(), spot.z())
              - built.heightAt(end.triangle(), end.x(), end.z());
      if (end.x() == spot.x() && end.z() == spot.z() && Math.abs(rise) < FLOOR_GAP / 2) {
        return spot;
      }
      passedOver.add(spot.triangle());
      spot = mesh.nearest(x, y, z, radius, t -> !passedOver.contains(t));
    }
    return nearest;
  }

  private float radiusOf(int slot) {
    return agents.getFloat(BANK_RADIUS, slot);
  }
}
