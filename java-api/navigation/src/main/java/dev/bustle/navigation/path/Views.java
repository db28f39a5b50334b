package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.View.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The tree of views that a search grows. Its memory is reused from search to search. */
final class Views {
  static final int NONE = -1;

  private View[] views = new View[0];
  private int count;
  private final IntList released = new IntList();

  void clear() {
    count = 0;
    released.clear();
  }

  /** Lets a view be used again. No way that passes it can be traced any more. */
  void release(int index) {
    released.add(index);
  }

  View get(int index) {
    return views[index];
  }

  /** Returns the number of a new view, whose root and rays the caller sets. */
  int add(Kind kind, int parent, int edge) {
    if (count == views.length) {
      views = Arrays.copyOf(views, 2 * count + 64);
      for (int i = count; i < views.length; i++) {
        views[i] = new View();
      }
    }
    int index = released.isEmpty() ? count++ : released.pop();
    views[index].kind = kind;
    views[index].parent = parent;
    views[index].edge = edge;
    return index;
  }

  /** Returns the way from the start to a target, with a leg between each two links. */
  List<Leg> trace(TriangleMesh mesh, int target) {
    IntList chain = new IntList();
    for (int i = target; i != NONE; i = views[i].parent) {
      chain.add(i);
    }
    List<Leg> legs = new ArrayList<>();
    while (!chain.isEmpty()) {
      View start = views[chain.pop()];
      IntList corridor = new IntList();
      View view = views[chain.pop()];
      for (; view.kind != Kind.TARGET; view = views[chain.pop()]) {
        if (view.kind == Kind.OPENING) {
          Straightener.append(mesh, mesh.twin(view.edge), corridor);
        }
      }
      var hop = start.parent == NONE ? null : views[start.parent].hop;
      legs.add(new Leg(hop == null ? null : hop.link(), spot(start), corridor, spot(view), 1));
    }
    return legs;
  }

  private static Spot spot(View view) {
    return new Spot(view.edge / 3, view.x, view.z);
  }
}
