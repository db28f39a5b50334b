package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds room for routes' fields in the kernels' table, and writes their records. */
final class FieldTable {
  private static final int[] PLACES = {ROUTE_PAGES, ROUTE_NODES, ROUTE_OUTLINE};

  /** The most words that are set aside at once for searches still to come: 256 MB. */
  private static final long MOST_FORESEEN = 1 << 26;

  private final CrowdFrame frame;

  /** In rising order of their offsets. */
  private final Set<Route> installed = new LinkedHashSet<>();

  private int end;
  private long live;

  FieldTable(CrowdFrame frame) {
    this.frame = frame;
  }

  /**
   * Copies in what searches have found for these routes. If the table must grow, it makes room for
   * {@code backlog} more as well, since growing stalls a tick.
   */
  void install(List<Route> searched, int backlog) {
    long needed = 0;
    for (Route route : searched) {
      needed += Objects.requireNonNull(route.found).limit() + outlineWords(route);
    }
    if (end + needed > frame.table(TABLE_FIELDS).length()) {
      compact(needed, Math.min(needed / searched.size() * backlog * 5 / 4, MOST_FORESEEN));
    }
    for (Route route : searched) {
      append(route, Objects.requireNonNull(route.found));
      route.found = null;
      route.recipe = null;
    }
  }

  void remove(Route route) {
    live -= installed.remove(route) ? route.length : 0;
  }

  void clear() {
    installed.clear();
    end = 0;
    live = 0;
  }

  /** Any number of threads may ask at once. */
  int[] copyOf(Route route) {
    synchronized (installed) {
      int[] words = route.copy == null ? null : route.copy.get();
      if (words == null) {
        words = new int[route.length - outlineWords(route)];
        frame.table(TABLE_FIELDS).ints().get(route.offset, words);
        route.copy = new WeakReference<>(words);
      }
      return words;
    }
  }

  private static int outlineWords(Route route) {
    return route.destination.isArea() ? 2 * (route.target().corners() + 1) : 0;
  }

  private void append(Route route, IntBuffer field) {
    Words fields = frame.table(TABLE_FIELDS);
    Words records = frame.table(TABLE_ROUTES);
    Target target = route.target();
    route.offset = end;
    route.length = field.limit() + outlineWords(route);
    end += route.length;
    live += route.length;
    installed.add(route);
    fields.ints().put(route.offset, field, 0, field.limit());
    int outline = route.offset + field.limit();
    for (int i = 0; 2 * i < outlineWords(route); i++) {
      fields.floats().put(outline + 2 * i, (float) target.x(i % target.corners()));
      fields.floats().put(outline + 2 * i + 1, (float) target.z(i % target.corners()));
    }

    int record = route.record();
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

  /** Closes the gaps left by dropped fields, in a larger table if it would soon be full again. */
  private void compact(long needed, long foreseen) {
    if (live + needed > Words.MAX_LENGTH) {
      throw new IllegalStateException(
          "The routes to %d goals need more than the limit of 2 GB. Send agents to fewer different goals."
              .formatted(installed.size()));
    }
    Words before = frame.table(TABLE_FIELDS);
    boolean roomy = live + needed + live / 4 <= before.length();
    long wanted = live + needed + Math.max(live / 2, foreseen);
    Words after = roomy ? before : new Words(Math.min(wanted, Words.MAX_LENGTH));
    IntBuffer records = frame.table(TABLE_ROUTES).ints();
    end = 0;
    for (Route route : installed) {
      if (!roomy || route.offset != end) {
        after.ints().put(end, before.ints(), route.offset, route.length);
      }
      for (int word : PLACES) {
        int place = route.record() + word;
        records.put(place, records.get(place) + end - route.offset);
      }
      route.offset = end;
      end += route.length;
    }
    frame.setTable(TABLE_FIELDS, after);
  }
}
