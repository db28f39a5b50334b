package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds room for routes' fields, and writes their records. Fields lie on shelves, which are added
 * and cleared one at a time, so that no tick stalls while all of them move.
 */
final class FieldTable {
  private static final int[] PLACES = {ROUTE_PAGES, ROUTE_NODES, ROUTE_OUTLINE};

  // A new shelf is as long as all before it, within these limits, and holds at least one field.
  private static final int SHORTEST_SHELF = 1 << 10;
  private static final int LONGEST_SHELF = 1 << 18;

  /** 2 GB of fields, with room for the gaps between them. */
  private static final long MOST_WORDS = 1L << 29;

  private static final class Shelf {
    final int number;
    final Set<Route> routes = new LinkedHashSet<>();
    int length;
    int end;
    int live;

    Shelf(int number) {
      this.number = number;
    }
  }

  private final CrowdFrame frame;
  private final List<Shelf> shelves = new ArrayList<>();
  private @Nullable Shelf current;
  private long live;

  FieldTable(CrowdFrame frame) {
    this.frame = frame;
  }

  /** Copies in what a search has found. */
  void install(Route route) {
    IntBuffer field = Objects.requireNonNull(route.found);
    int length = field.limit() + outlineWords(route);
    if (live + length > MOST_WORDS) {
      throw new IllegalStateException(
          "The routes need more than the limit of 2 GB. Send agents to fewer different goals.");
    }
    Shelf shelf =
        current != null && current.end + length <= current.length ? current : open(length);
    current = shelf;
    route.length = length;
    route.shelf = shelf.number;
    route.offset = shelf.end;
    shelf.end += length;
    shelf.live += length;
    shelf.routes.add(route);
    live += length;
    write(route, field);
    route.found = null;
    route.recipe = null;
  }

  void remove(Route route) {
    Shelf shelf = shelves.get(route.shelf);
    shelf.routes.remove(route);
    shelf.live -= route.length;
    live -= route.length;
  }

  void clear() {
    for (Shelf shelf : shelves) {
      shelf.routes.clear();
      shelf.live = 0;
    }
    current = null;
    live = 0;
  }

  /** Any number of threads may ask at once. */
  synchronized int[] copyOf(Route route) {
    int[] words = route.copy == null ? null : route.copy.get();
    if (words == null) {
      words = new int[route.length - outlineWords(route)];
      frame.shelf(route.shelf).ints().get(route.offset, words);
      route.copy = new WeakReference<>(words);
    }
    return words;
  }

  private static int outlineWords(Route route) {
    return route.destination.isArea() ? 2 * (route.target().corners() + 1) : 0;
  }

  /** Takes a shelf that is mostly free, or else a new one, which replaces one that is too short. */
  private Shelf open(int needed) {
    Shelf spare = null;
    for (Shelf shelf : shelves) {
      if (shelf.live + Math.max(needed, shelf.length / 3) <= shelf.length) {
        closeGaps(shelf);
        return shelf;
      }
      spare = shelf.live == 0 ? shelf : spare;
    }
    if (spare == null) {
      spare = new Shelf(shelves.size());
      shelves.add(spare);
    }
    int usual = (int) Math.min(Math.max(live, SHORTEST_SHELF), LONGEST_SHELF);
    // The next field is likely as long, give or take an edit of the level.
    spare.length = Math.max(usual / needed, 1) * (needed + needed / 16);
    spare.end = 0;
    frame.setShelf(spare.number, new Words(spare.length));
    return spare;
  }

  private void closeGaps(Shelf shelf) {
    IntBuffer words = frame.shelf(shelf.number).ints();
    IntBuffer records = frame.table(TABLE_ROUTES).ints();
    shelf.end = 0;
    for (Route route : shelf.routes) {
      if (route.offset != shelf.end) {
        words.put(shelf.end, words, route.offset, route.length);
        for (int word : PLACES) {
          int place = route.record() + word;
          records.put(place, records.get(place) + shelf.end - route.offset);
        }
        route.offset = shelf.end;
      }
      shelf.end += route.length;
    }
  }

  private void write(Route route, IntBuffer field) {
    Words fields = frame.shelf(route.shelf);
    Words records = frame.table(TABLE_ROUTES);
    Target target = route.target();
    fields.ints().put(route.offset, field, 0, field.limit());
    int outline = route.offset + field.limit();
    for (int i = 0; 2 * i < outlineWords(route); i++) {
      fields.floats().put(outline + 2 * i, (float) target.x(i % target.corners()));
      fields.floats().put(outline + 2 * i + 1, (float) target.z(i % target.corners()));
    }

    int record = route.record();
    records.ints().put(record + ROUTE_SHELF, route.shelf);
    records.ints().put(record + ROUTE_PAGES, route.offset + Field.PAGE_TABLE);
    records.ints().put(record + ROUTE_LAST_PAGE, field.get(Field.LAST_PAGE));
    records.ints().put(record + ROUTE_NODES, route.offset + field.get(Field.NODES));
    records.ints().put(record + ROUTE_OUTLINE, outline);
    records.ints().put(record + ROUTE_CORNERS, route.destination.isArea() ? target.corners() : 0);
    records.floats().put(record + ROUTE_MIN_X, (float) target.minX());
    records.floats().put(record + ROUTE_MAX_X, (float) target.maxX());
    records.floats().put(record + ROUTE_MIN_Y, (float) target.minY());
    records.floats().put(record + ROUTE_MAX_Y, (float) target.maxY());
    records.floats().put(record + ROUTE_MIN_Z, (float) target.minZ());
    records.floats().put(record + ROUTE_MAX_Z, (float) target.maxZ());
  }
}
