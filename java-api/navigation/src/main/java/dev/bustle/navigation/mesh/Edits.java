package dev.bustle.navigation.mesh;

import dev.bustle.navigation.LevelFeature;
import java.util.TreeMap;

/** All that a mesh holds beyond the level as it was built. Never changed once meshes share it. */
final class Edits {
  final TriangleMesh base;
  final Ground ground;
  final EditedIndex index;
  final TreeMap<Integer, LevelFeature> features;

  /** The obstacles and areas, by rank. */
  final TreeMap<Integer, Shape> shapes;

  int nextId;

  Edits(TriangleMesh base, Ground ground) {
    this.base = base;
    this.ground = ground;
    index = new EditedIndex(base);
    features = new TreeMap<>();
    shapes = new TreeMap<>();
  }

  Edits(Edits original) {
    base = original.base;
    ground = new Ground(original.ground);
    index = new EditedIndex(original.index);
    features = new TreeMap<>(original.features);
    shapes = new TreeMap<>(original.shapes);
    nextId = original.nextId;
  }

  boolean hasAreas() {
    return !shapes.isEmpty() && !Shape.blocks(shapes.firstKey());
  }
}
