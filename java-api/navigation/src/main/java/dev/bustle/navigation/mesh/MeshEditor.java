package dev.bustle.navigation.mesh;

import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Link;
import dev.bustle.navigation.Vec3;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Adds and removes obstacles, cost areas and links on a private copy of a mesh. An edit costs what
 * it touches, and every other triangle keeps its number. The arrays are shared with the last frozen
 * mesh until the next edit copies them. For one thread.
 */
public final class MeshEditor {
  static final int MAX_FEATURES = 100_000;

  /** What works on the arrays while they are this editor's alone. */
  private record Tools(Edits edits, Carver carver, Publisher publisher) {}

  private final TriangleMesh mesh;
  private TriangleMesh frozen;
  private @Nullable Tools tools;
  private MeshChange change = new MeshChange();

  /** Starts from a mesh that is immutable, and never writes to it. */
  public MeshEditor(TriangleMesh start) {
    mesh = new TriangleMesh(start);
    frozen = start;
  }

  /** Returns the mesh as it is now. It is always the same object, changed in place. */
  public TriangleMesh mesh() {
    return mesh;
  }

  /** Returns the feature's id, which is never used again. */
  public int add(LevelFeature feature) {
    check(mesh, feature);
    Tools own = tools();
    int id = own.edits.nextId++;
    own.edits.features.put(id, feature);
    Shape shape = Shape.of(mesh, id, feature);
    if (shape == null) {
      change.noteLinks();
    } else {
      own.edits.shapes.put(shape.rank(), shape);
      own.carver.add(shape, own.edits.index);
    }
    own.publisher.publish(change);
    return id;
  }

  /** Returns whether there was a feature with this id. */
  public boolean remove(int id) {
    LevelFeature feature = mesh.features().get(id);
    if (feature == null) {
      return false;
    }
    Tools own = tools();
    own.edits.features.remove(id);
    Shape shape = Shape.of(mesh, id, feature);
    if (shape == null) {
      change.noteLinks();
    } else {
      own.edits.shapes.remove(shape.rank());
      own.carver.remove(shape, own.edits.shapes.values(), own.edits.index);
    }
    own.publisher.publish(change);
    return true;
  }

  /** Returns what has changed since the last call, or since the last restore. */
  public MeshChange takeChange() {
    MeshChange taken = change;
    change = new MeshChange();
    return taken;
  }

  /** Returns an immutable mesh of the present state, the same one until the next edit. */
  public TriangleMesh freeze() {
    if (tools != null) {
      frozen = new TriangleMesh(mesh);
      tools = null;
    }
    return frozen;
  }

  /** Goes back to a frozen mesh of the same level, and returns whether anything may differ. */
  @SuppressWarnings("ReferenceEquality") // The same object is surely the same state.
  public boolean restore(TriangleMesh state) {
    if (state.base() != mesh.base() && state.baseFingerprint() != mesh.baseFingerprint()) {
      throw new IllegalArgumentException("The state is of another level. Restore it on that one.");
    }
    boolean pending = !takeChange().isEmpty();
    if (tools == null && state == frozen) {
      return pending;
    }
    mesh.share(state);
    mesh.edits = state.edits;
    mesh.forget();
    frozen = state;
    tools = null;
    return true;
  }

  /** Throws what {@link #add} would, and changes nothing. */
  public static void check(TriangleMesh mesh, LevelFeature feature) {
    if (Objects.requireNonNull(feature, "feature") instanceof Link link) {
      for (Vec3 end : List.of(link.from(), link.to())) {
        if (MeshLink.anchor(mesh.base(), mesh.frame.toLocal(end)) == null) {
          throw new IllegalArgumentException(
              "The link's end " + end + " is over 1 m from the floor. Move it onto the floor.");
        }
      }
    }
    if (mesh.features().size() >= MAX_FEATURES) {
      throw new IllegalStateException(
          "The level has the limit of 100,000 obstacles, areas and links. Remove some first.");
    }
    if (mesh.edits != null && mesh.edits.nextId == Shape.FIRST_OBSTACLE) {
      throw new IllegalStateException(
          "The level has used all of its 2^30 ids. Start again from the level as it was built.");
    }
    Limits.checkTriangles(mesh.triangleCount());
  }

  private Tools tools() {
    if (tools == null) {
      Edits shared = frozen.edits;
      Edits edits = shared == null ? new Edits(frozen, Ground.of(frozen)) : new Edits(shared);
      tools = new Tools(edits, new Carver(edits.ground), takeOver(mesh, edits));
    }
    return tools;
  }

  /** Gives a mesh arrays of its own, which follow the edits from now on. */
  static Publisher takeOver(TriangleMesh mesh, Edits edits) {
    mesh.reallocate(mesh.vertexCount(), mesh.triangleCount());
    mesh.edits = edits;
    mesh.index = edits.index;
    return new Publisher(mesh, edits);
  }
}
