package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes in use, by number and by goal. A route lasts while it has members or is pinned. */
final class RouteTable {
  /** The route of an agent with no goal. Its record is all zeros, and no group is number 0. */
  static final int NONE = 0;

  /** A route's number modulo this is its agents' rank, so all of a group's routes share it. */
  private static final int RANKS = 16;

  private static final int MOST_GROUPS = 1 << 26;

  private final TriangleMesh mesh;
  private final CrowdFrame frame;
  private final FieldTable fields;
  private final Searches searches;
  private final List<@Nullable Route> byNumber = new ArrayList<>();
  private final Map<Target, Group> groups = new HashMap<>();

  /** The numbers in use, by their remainders. */
  private final List<BitSet> numbers = Stream.generate(BitSet::new).limit(RANKS).toList();

  private final BitSet groupNumbers = new BitSet();

  RouteTable(TriangleMesh mesh, CrowdFrame frame, FieldTable fields, Searches searches) {
    this.mesh = mesh;
    this.frame = frame;
    this.fields = fields;
    this.searches = searches;
  }

  @Nullable Route find(int number) {
    return number >= 0 && number < byNumber.size() ? byNumber.get(number) : null;
  }

  Route get(int number) {
    Route route = find(number);
    TapeReader.require(route != null, "a route's number");
    return Objects.requireNonNull(route);
  }

  /** Returns the routes that lead to a point or an area, whatever their radius or age. */
  List<Route> to(Target target) {
    Group group = groups.get(target);
    return group == null ? List.of() : group.routes;
  }

  List<Route> all() {
    return byNumber.stream().filter(Objects::nonNull).toList();
  }

  /** Adds a route, and queues its search. The caller must pin it. */
  Route add(Destination destination, Recipe recipe) {
    Group known = groups.get(destination.key().target());
    int group = known != null ? known.number : groupNumbers.nextClearBit(1);
    int rank = group % RANKS;
    int number = rank + RANKS * numbers.get(rank).nextClearBit(rank == 0 ? 1 : 0);
    Route route = put(number, destination, recipe.coversRegion(), group);
    route.recipe = recipe;
    searches.add(route);
    return route;
  }

  void unpin(Route route) {
    route.pins--;
    dropIfUnused(route);
  }

  void dropIfUnused(Route route) {
    if (route.members > 0 || route.pins > 0) {
      return;
    }
    byNumber.set(route.number, null);
    numbers.get(route.number % RANKS).clear(route.number / RANKS);
    while (!byNumber.isEmpty() && find(byNumber.size() - 1) == null) {
      byNumber.remove(byNumber.size() - 1);
    }
    route.group.routes.remove(route);
    if (route.group.routes.isEmpty()) {
      groups.remove(route.target());
      groupNumbers.clear(route.group.number);
    }
    if (route.isReady()) {
      fields.remove(route);
    } else {
      searches.cancel(route);
    }
  }

  void write(Tape tape) {
    Words records = frame.table(TABLE_ROUTES);
    tape.putInt(byNumber.size());
    for (int number = 1; number < byNumber.size(); number++) {
      Route route = find(number);
      tape.putBoolean(route != null);
      if (route == null) {
        continue;
      }
      route.destination.write(tape);
      tape.putBoolean(route.coversRegion).putInt(route.group.number).putBoolean(route.retired);
      tape.putBoolean(route.tolled);
      tape.putBoolean(route.staleness != Route.Staleness.NONE);
      tape.putBoolean(route.staleness == Route.Staleness.SPOTS);
      tape.putFloat(records.floats().get(route.record() + ROUTE_SPREAD));
      tape.putFloat(records.floats().get(route.record() + ROUTE_ZONE));
      tape.putBoolean(records.ints().get(route.record() + ROUTE_PACKS) != 0);
      tape.putBoolean(route.recipe == null);
      if (route.recipe == null) {
        tape.putBlock(() -> fields.copyOf(route));
      } else {
        route.recipe.write(tape);
      }
    }
    searches.write(tape);
  }

  /** Members and pins start from 0, for the caller to count. */
  void read(TapeReader tape) {
    byNumber.clear();
    groups.clear();
    numbers.forEach(BitSet::clear);
    groupNumbers.clear();
    fields.clear();
    List<Route> ready = new ArrayList<>();
    int end = tape.count("the number of routes");
    for (int number = 1; number < end; number++) {
      if (tape.bool()) {
        Route route = readRoute(tape, number);
        if (route.found != null) {
          ready.add(route);
        }
      }
    }
    ready.forEach(fields::install);
    searches.read(tape, this::get, all().size() - ready.size());
  }

  private Route readRoute(TapeReader tape, int number) {
    Destination destination = Destination.read(tape, mesh);
    Route route = put(number, destination, tape.bool(), tape.below(MOST_GROUPS, "a group"));
    route.retired = tape.bool();
    route.tolled = tape.bool();
    route.staleness = tape.bool() ? Route.Staleness.FIELD : Route.Staleness.NONE;
    route.staleness = tape.bool() ? Route.Staleness.SPOTS : route.staleness;
    Words records = frame.table(TABLE_ROUTES);
    records.floats().put(route.record() + ROUTE_SPREAD, tape.floatIn(0, 1e6, "a group's width"));
    records.floats().put(route.record() + ROUTE_ZONE, tape.floatIn(0, 1e6, "a group's zone"));
    records.ints().put(route.record() + ROUTE_PACKS, tape.bool() ? STATE_PACKS : 0);
    if (tape.bool()) {
      int[] words = tape.block();
      if (!tape.isTrusted()) {
        Field.check(words);
      }
      route.found = IntBuffer.wrap(words);
      route.copy = new WeakReference<>(words);
    } else {
      route.recipe = Recipe.read(tape, mesh);
    }
    return route;
  }

  private Route put(int number, Destination destination, boolean coversRegion, int newGroup) {
    Group group = groups.computeIfAbsent(destination.key().target(), t -> new Group(newGroup));
    Route route = new Route(number, destination, group, coversRegion);
    group.add(route);
    groupNumbers.set(group.number);
    numbers.get(number % RANKS).set(number / RANKS);
    while (byNumber.size() <= number) {
      byNumber.add(null);
    }
    byNumber.set(number, route);
    Words records = frame.table(TABLE_ROUTES);
    if (records.length() < route.record() + ROUTE_WORDS) {
      Words grown = new Words(2L * (route.record() + ROUTE_WORDS));
      grown.ints().put(0, records.ints(), 0, records.length());
      frame.setTable(TABLE_ROUTES, grown);
      records = grown;
    }
    records.ints().put(route.record(), new int[ROUTE_WORDS]);
    records.ints().put(route.record() + ROUTE_GROUP, group.number);
    return route;
  }
}
