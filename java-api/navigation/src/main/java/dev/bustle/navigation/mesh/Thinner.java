package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.next;
import static dev.bustle.navigation.mesh.EditableMesh.previous;

/**
 * Removes the vertices that cuts have left in the ground and that shape nothing: those on no
 * outline, fold or bottleneck, and those along a straight one.
 */
final class Thinner {
  private final Ground ground;
  private final IntList spokes = new IntList();

  /** The spokes that must stay. */
  private final IntList pinned = new IntList();

  Thinner(Ground ground) {
    this.ground = ground;
  }

  /** Slides the vertex onto a neighbour, after flipping away the spokes that are in the way. */
  void removeIfNeedless(int v) {
    while (v >= ground.fixedVertices && ground.hasVertex(v) && isNeedless(v)) {
      IntList ways = pinned.isEmpty() ? spokes : pinned;
      for (int i = 0; i < ways.size(); i++) {
        if (canCollapse(ways.get(i))) {
          collapse(ways.get(i));
          return;
        }
      }
      if (!flipSpoke()) {
        return;
      }
    }
  }

  private boolean isNeedless(int v) {
    spokes.clear();
    pinned.clear();
    int first = ground.firstSpoke(v);
    for (int e = first; e >= 0; e = ground.nextSpoke(e, first)) {
      spokes.add(e);
      if (!ground.mayFlip(e)) {
        pinned.add(e);
      }
    }
    if (ground.twin(first) < 0) {
      return pinned.size() == 1
          && spokes.size() > 1
          && isStraight(v, ground.to(first), ground.apex(spokes.last()));
    }
    return pinned.isEmpty()
        || (pinned.size() == 2
            && ground.gap(pinned.get(0)) == ground.gap(pinned.get(1))
            && isStraight(v, ground.to(pinned.get(0)), ground.to(pinned.get(1))));
  }

  private boolean isStraight(int v, int a, int b) {
    return ground.dot(v, a, b) < 0
        && Math.abs(ground.cross(a, b, v)) <= ground.weld * ground.distance(a, b);
  }

  private boolean canCollapse(int way) {
    int target = ground.to(way);
    for (int i = 0; i < spokes.size(); i++) {
      int a = ground.to(spokes.get(i));
      int b = ground.apex(spokes.get(i));
      if (a != target && b != target && ground.cross(target, a, b) <= 0) {
        return false;
      }
    }
    return true;
  }

  private boolean flipSpoke() {
    for (int i = 0; i < spokes.size(); i++) {
      int e = spokes.get(i);
      if (ground.mayFlip(e)) {
        int left = ground.apex(e);
        int right = ground.apex(ground.twin(e));
        if (ground.cross(ground.from(e), right, left) > 0
            && ground.cross(ground.to(e), left, right) > 0) {
          ground.flip(e);
          return true;
        }
      }
    }
    return false;
  }

  private void collapse(int way) {
    int v = ground.from(way);
    int target = ground.to(way);
    int back = ground.twin(way);
    squeeze(ground.twin(previous(way)), next(way));
    if (back >= 0) {
      squeeze(ground.twin(next(back)), previous(back));
    }
    for (int i = 0; i < spokes.size(); i++) {
      int e = spokes.get(i);
      if (ground.hasEdge(e)) {
        ground.setFrom(e, target);
        ground.anchor(next(e));
        ground.anchor(previous(e));
      }
    }
    ground.removeVertex(v);
  }

  /** Drops the triangle of an edge of the rim. The spoke beside it becomes that edge. */
  private void squeeze(int spoke, int rim) {
    float gap = Math.min(ground.gap(spoke), ground.gap(rim));
    ground.link(spoke, ground.twin(rim));
    ground.setGap(spoke, gap);
    ground.removeTriangle(rim);
  }
}
