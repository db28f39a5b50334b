package dev.bustle.navigation.mesh;

import java.util.BitSet;

/**
 * What some edits did to a mesh. A triangle that is not listed has the number, corners, twins,
 * widths and cost that it had before.
 */
public final class MeshChange {
  private final BitSet triangles = new BitSet();
  private final float[] box = BoxTree.emptyBoxes(1);
  private boolean linksChanged;

  MeshChange() {}

  public boolean isEmpty() {
    return triangles.isEmpty() && !linksChanged;
  }

  /** Returns the slots that differ, new and vacant ones included, in rising order. */
  public int[] triangles() {
    return triangles.stream().toArray();
  }

  public boolean contains(int triangle) {
    return triangles.get(triangle);
  }

  /** Returns whether a link came or went. The floor under a link's end may change without that. */
  public boolean linksChanged() {
    return linksChanged;
  }

  /** With the other three, bounds the listed triangles as they were and as they are. */
  public float minX() {
    return box[0];
  }

  public float minZ() {
    return box[1];
  }

  public float maxX() {
    return box[2];
  }

  public float maxZ() {
    return box[3];
  }

  void add(int triangle) {
    triangles.set(triangle);
  }

  void include(float[] other) {
    BoxTree.include(box, 0, other[0], other[1]);
    BoxTree.include(box, 0, other[2], other[3]);
  }

  void noteLinks() {
    linksChanged = true;
  }
}
