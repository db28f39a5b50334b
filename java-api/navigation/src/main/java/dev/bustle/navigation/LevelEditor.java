package dev.bustle.navigation;

import dev.bustle.navigation.mesh.MeshEditor;

/**
 * Changes a private copy of a level, for programs that find their own paths.
 *
 * <pre>{@code
 * LevelEditor editor = town.edit();
 * int door = editor.add(new Obstacle(Footprint.wall(hinge, latch, 0.2)));
 * NavMesh shut = editor.mesh();
 * editor.remove(door);
 * }</pre>
 *
 * <p>A change takes time in proportion to the ground within 20 m of it. The first one after {@link
 * #mesh} also copies the level's arrays, so make many changes between calls where you can. The same
 * changes in the same order give the same mesh everywhere. For one thread at a time.
 */
public final class LevelEditor {
  private final MeshEditor editor;
  private NavMesh latest;

  LevelEditor(NavMesh start) {
    editor = new MeshEditor(start.triangles());
    latest = start;
  }

  /**
   * Adds a feature and returns its id. Ids count from 0, and none is used twice.
   *
   * @throws IllegalArgumentException if a link's end is far from the floor
   */
  public int add(LevelFeature feature) {
    return editor.add(feature);
  }

  /** Removes a feature, and returns whether there was one with this id. */
  public boolean remove(int id) {
    return editor.remove(id);
  }

  /** Returns the level as it is now. Later changes do not affect it. */
  public NavMesh mesh() {
    latest = latest.edited(editor.freeze());
    return latest;
  }
}
