package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The routes in use, and their records and fields in the kernels' tables. */
final class RouteTable {
  /** The route of an agent with no goal. Its record is all zeros, and no group is number 0. */
  static final int NONE = 0;

  private final CrowdFrame frame;
  private final List<@Nullable Route> byNumber = new ArrayList<>();
  private final Map<Destination.Key, Route> byKey = new HashMap<>();
  private int lowestFree = 1;
  private int fieldsEnd;

  RouteTable(CrowdFrame frame) {
    this.frame = frame;
  }

  @Nullable Route find(int number) {
    return number < byNumber.size() ? byNumber.get(number) : null;
  }

  @Nullable Route find(Destination.Key key) {
    return byKey.get(key);
  }

  Route get(int number) {
    return Objects.requireNonNull(byNumber.get(number));
  }

  List<Route> all() {
    List<Route> all = new ArrayList<>(byKey.values());
    all.sort(Comparator.comparingInt(route -> route.number));
    return all;
  }

  Route add(Destination destination) {
    while (find(lowestFree) != null) {
      lowestFree++;
    }
    return add(lowestFree, destination);
  }

  Route add(int number, Destination destination) {
    while (byNumber.size() <= number) {
      byNumber.add(null);
    }
    Route route = new Route(number, destination);
    byNumber.set(number, route);
    byKey.put(destination.key(), route);
    Words records = frame.table(TABLE_ROUTES);
    if (records.length() < route.record() + ROUTE_WORDS) {
      Words grown = new Words(2L * (route.record() + ROUTE_WORDS));
      grown.ints().put(0, records.ints(), 0, records.length());
      frame.setTable(TABLE_ROUTES, grown);
    }
    return route;
  }

  void remove(Route route) {
    byNumber.set(route.number, null);
    byKey.remove(route.destination.key());
    lowestFree = Math.min(lowestFree, route.number);
  }

  /** Returns whether a route's field leads on from a triangle. */
  boolean covers(Route route, int triangle) {
    IntBuffer fields = frame.table(TABLE_FIELDS).ints();
    if (route.length == 0) {
      return false;
    }
    int page = route.offset + fields.get(route.offset + (triangle >> PAGE_SHIFT));
    return fields.get(page + 2 * (triangle & (PAGE_TRIANGLES - 1))) != 0;
  }

  /** Writes what depends on how many share the route's goal. */
  void describeGroup(Route route, int group, float zone, float spread) {
    Words records = frame.table(TABLE_ROUTES);
    records.ints().put(route.record() + ROUTE_GROUP, group);
    records.floats().put(route.record() + ROUTE_ZONE, zone);
    records.floats().put(route.record() + ROUTE_SPREAD, spread);
  }

  /** Copies in the fields that searches have found for these routes. */
  void install(List<Route> searched) {
    long needed = 0;
    for (Route route : searched) {
      route.length = 0;
      needed += Objects.requireNonNull(route.found).words().length + outlineWords(route);
    }
    if (fieldsEnd + needed > frame.table(TABLE_FIELDS).length()) {
      compact(needed);
    }
    for (Route route : searched) {
      append(route, Objects.requireNonNull(route.found));
      route.found = null;
    }
  }

  private static int outlineWords(Route route) {
    return route.destination.isArea() ? 2 * (route.target().corners() + 1) : 0;
  }

  private void append(Route route, Field field) {
    Words fields = frame.table(TABLE_FIELDS);
    Words records = frame.table(TABLE_ROUTES);
    Target target = route.target();
    route.offset = fieldsEnd;
    route.length = field.words().length + outlineWords(route);
    fieldsEnd += route.length;
    fields.ints().put(route.offset, field.words());
    int outline = route.offset + field.words().length;
    for (int i = 0; 2 * i < outlineWords(route); i++) {
      fields.floats().put(outline + 2 * i, (float) target.x(i % target.corners()));
      fields.floats().put(outline + 2 * i + 1, (float) target.z(i % target.corners()));
    }

    int record = route.record();
    records.ints().put(record + ROUTE_PAGES, route.offset);
    records.ints().put(record + ROUTE_NODES, route.offset + field.nodes());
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
  private void compact(long needed) {
    List<Route> routes = all();
    routes.sort(Comparator.comparingInt(route -> route.offset));
    long kept = routes.stream().mapToLong(route -> route.length).sum();
    if (kept + needed > Words.MAX_LENGTH) {
      throw new IllegalStateException(
          "The routes to %d goals need more than the limit of 2 GB. Send agents to fewer different goals."
              .formatted(routes.size()));
    }
    Words before = frame.table(TABLE_FIELDS);
    boolean roomy = kept + needed + kept / 4 <= before.length();
    Words after = roomy ? before : new Words(Math.min(2 * kept + needed, Words.MAX_LENGTH));
    IntBuffer records = frame.table(TABLE_ROUTES).ints();
    fieldsEnd = 0;
    for (Route route : routes) {
      after.ints().put(fieldsEnd, before.ints(), route.offset, route.length);
      for (int word : new int[] {ROUTE_PAGES, ROUTE_NODES, ROUTE_OUTLINE}) {
        int place = route.record() + word;
        records.put(place, records.get(place) + fieldsEnd - route.offset);
      }
      route.offset = fieldsEnd;
      fieldsEnd += route.length;
    }
    frame.setTable(TABLE_FIELDS, after);
  }
}
