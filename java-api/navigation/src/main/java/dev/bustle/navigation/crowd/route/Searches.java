package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.MinHeap;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The searches that wait or are under way. They are dealt to a fixed number of desks, each with an
 * equal share of a tick's work, so how far each gets never depends on threads or on the clock.
 */
public final class Searches {
  public static final int DESKS = 4;

  // The work to finish a search. A corridor's is more, since its tree is grown again.
  private static final int WORDS_PER_WORK = 40;
  private static final int CORRIDOR_WORDS_PER_WORK = 9;
  private static final int CORRIDOR_WORK = 40;

  private static final int TRAY_WORDS = 1 << 16;

  private final TriangleMesh mesh;
  private final Terrain terrain;
  private final List<Desk> desks = new ArrayList<>();
  private int allowance;

  private final class Desk {
    final Set<Route> queue = new LinkedHashSet<>();
    final MinHeap open = new MinHeap();
    @Nullable CornerTree tree;

    /** The route that is partly searched, and the work done on it. */
    @Nullable Route current;

    int done;

    /** Null after a restore, when the work done is done again to rebuild it. */
    @Nullable RouteSearch search;

    int spent;

    /** Holds a tick's small fields until they are installed, which spares the collector. */
    int[] tray = {};

    int filled;

    void work() {
      spent = 0;
      for (Route route : queue) {
        if (spent >= allowance) {
          return;
        }
        if (route.found == null) {
          advance(route);
        }
      }
    }

    void advance(Route route) {
      if (search == null) {
        Access access = terrain.of(route.key().radius());
        tree = tree != null && tree.fitsMesh() ? tree : new CornerTree(mesh, access.vertices);
        search = new RouteSearch(mesh, tree, open, route, access);
        search.advance(done);
      }
      int work = search.advance(allowance - spent);
      current = route;
      done += work;
      spent += work;
      if (search.isDone()) {
        route.found = search.finish(this::room);
        spent +=
            route.coversRegion
                ? route.found.limit() / WORDS_PER_WORK
                : CORRIDOR_WORK + route.found.limit() / CORRIDOR_WORDS_PER_WORK;
        reset();
      }
    }

    IntBuffer room(int length) {
      if (length > TRAY_WORDS / 4 || filled + length > TRAY_WORDS) {
        return IntBuffer.allocate(length);
      }
      tray = tray.length == 0 ? new int[TRAY_WORDS] : tray;
      Arrays.fill(tray, filled, filled + length, 0);
      filled += length;
      return IntBuffer.wrap(tray, filled - length, length).slice();
    }

    void reset() {
      current = null;
      search = null;
      done = 0;
    }
  }

  Searches(TriangleMesh mesh, Terrain terrain) {
    this.mesh = mesh;
    this.terrain = terrain;
    while (desks.size() < DESKS) {
      desks.add(new Desk());
    }
  }

  int pending() {
    int pending = 0;
    for (int desk = 0; desk < DESKS; desk++) {
      pending += desks.get(desk).queue.size();
    }
    return pending;
  }

  void add(Route route) {
    Desk idlest = desks.get(0);
    for (Desk desk : desks) {
      idlest = desk.queue.size() < idlest.queue.size() ? desk : idlest;
    }
    idlest.queue.add(route);
  }

  void cancel(Route route) {
    for (Desk desk : desks) {
      if (desk.queue.remove(route) && desk.current == route) {
        desk.reset();
      }
    }
  }

  /** Shares out the work that the desks may do in this tick. */
  void allow(int work) {
    long busy = desks.stream().filter(desk -> !desk.queue.isEmpty()).count();
    allowance = (int) Math.max(work / Math.max(busy, 1), 1);
  }

  /** Different desks may work at once. */
  void work(int desk) {
    desks.get(desk).work();
  }

  /** Installs what the desks have found, and returns the work that they did. */
  int collect(FieldTable fields) {
    List<Route> found = new ArrayList<>();
    int spent = 0;
    for (Desk desk : desks) {
      desk.queue.stream().takeWhile(route -> route.found != null).forEach(found::add);
      spent += desk.spent;
    }
    found.forEach(fields::install);
    found.forEach(this::cancel);
    desks.forEach(desk -> desk.filled = 0);
    return spent;
  }

  void write(Tape tape) {
    for (Desk desk : desks) {
      tape.putInt(desk.done).putInt(desk.queue.size());
      desk.queue.forEach(route -> tape.putInt(route.number));
    }
  }

  void read(TapeReader tape, IntFunction<Route> routes, int unready) {
    Set<Route> seen = new LinkedHashSet<>();
    for (Desk desk : desks) {
      desk.reset();
      desk.queue.clear();
      int done = tape.below(mesh.triangleCount() + 1, "the work of a search");
      for (int left = tape.count("the number of searches"); left > 0; left--) {
        Route route = routes.apply(tape.anyInt());
        TapeReader.require(route.recipe != null && seen.add(route), "a search");
        desk.queue.add(route);
      }
      if (done > 0 && !desk.queue.isEmpty()) {
        desk.current = desk.queue.iterator().next();
        desk.done = done;
      }
    }
    TapeReader.require(seen.size() == unready, "the number of searches");
  }
}
