package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.navigation.crowd.kernel.Frame;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Roster;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Turns orders into routes, in three stages: {@link #begin} on one thread, {@link #search} on any
 * number, and {@link #finish} on one.
 */
public final class Planner {
  /** From this many members on, one search of the whole region is cheaper than their corridors. */
  private static final int SMALL_PARTY = 12;

  /** A route as a snapshot keeps it. The rest is its group as it was when last planned. */
  public record SavedRoute(int number, Recipe recipe, int group, float zone, float spread) {}

  private final TriangleMesh mesh;
  private final CrowdFrame frame;
  private final Agents agents;
  private final Roster roster;
  private final Orders orders;
  private final RouteTable table;
  private final RouteFinder finder;
  private final Queue<RouteSearch> idleSearches = new ConcurrentLinkedQueue<>();

  private final Map<Target, Group> groups = new HashMap<>();
  private final List<Route> toSearch = new ArrayList<>();
  private final AtomicInteger nextSearch = new AtomicInteger();
  private Map<Target, IntList> parties = Map.of();

  public Planner(TriangleMesh mesh, CrowdFrame frame, Agents agents, Roster roster, Orders orders) {
    this.mesh = mesh;
    this.frame = frame;
    this.agents = agents;
    this.roster = roster;
    this.orders = orders;
    table = new RouteTable(frame);
    finder = new RouteFinder(mesh, table);
  }

  /** Returns the goal that the agent in a slot was last routed to. */
  public @Nullable Target goalOf(int slot) {
    Route route = table.find(agents.get(BANK_ROUTE, slot));
    return route == null ? null : route.target();
  }

  /** Takes an agent off its route, and leaves it standing. */
  public void halt(int slot) {
    agents.set(BANK_ROUTE, slot, RouteTable.NONE);
    agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) & STATE_LEAVER);
  }

  /** Puts ordered agents on routes, and lists the searches that they and the lost need. */
  public void begin() {
    reorderStrays();
    parties = orders.drain();
    parties.forEach(this::enrol);
    List<Route> routes = table.all();
    countMembers(routes);
    dropUnused(routes);
    listSearches(routes);
    formGroups(routes);
  }

  /** Runs listed searches until none is left. */
  public void search() {
    RouteSearch search = null;
    for (int i = nextSearch.getAndIncrement();
        i < toSearch.size();
        i = nextSearch.getAndIncrement()) {
      search = search != null ? search : idleSearches.poll();
      search = search != null ? search : new RouteSearch(mesh);
      Route route = toSearch.get(i);
      route.found = search.run(Objects.requireNonNull(route.recipe));
    }
    if (search != null) {
      idleSearches.add(search);
    }
  }

  /** Installs what was found, and gives the ordered agents their spots and lanes. */
  public void finish(long seed) {
    installSearches();
    Frame view = new Frame(frame);
    parties.forEach((target, slots) -> arrange(view, seed, groupOf(target), slots));
    parties = Map.of();
    groups.clear();
  }

  public List<SavedRoute> save() {
    var records = frame.table(TABLE_ROUTES);
    List<SavedRoute> saved = new ArrayList<>();
    for (Route route : table.all()) {
      saved.add(
          new SavedRoute(
              route.number,
              Objects.requireNonNull(route.recipe),
              records.ints().get(route.record() + ROUTE_GROUP),
              records.floats().get(route.record() + ROUTE_ZONE),
              records.floats().get(route.record() + ROUTE_SPREAD)));
    }
    return saved;
  }

  /** Searches again only for the routes that differ, so that a short rollback is cheap. */
  public void load(List<SavedRoute> saved) {
    Map<Integer, Recipe> recipes = new HashMap<>();
    saved.forEach(route -> recipes.put(route.number(), route.recipe()));
    for (Route route : table.all()) {
      if (route.length == 0 || !Objects.equals(route.recipe, recipes.get(route.number))) {
        table.remove(route);
      }
    }
    toSearch.clear();
    nextSearch.set(0);
    for (SavedRoute wanted : saved) {
      Route route = table.find(wanted.number());
      if (route == null) {
        route = table.add(wanted.number(), wanted.recipe().destination());
        route.recipe = wanted.recipe();
        toSearch.add(route);
      }
      table.describeGroup(route, wanted.group(), wanted.zone(), wanted.spread());
    }
    search();
    installSearches();
  }

  /** One that was forced out of its route's region needs a route from the region that it is in. */
  private void reorderStrays() {
    for (int slot = 0; slot < agents.held(); slot++) {
      if (agents.has(slot, STATE_LOST) && agents.mode(slot) == MODE_WALKING) {
        Route route = table.get(agents.get(BANK_ROUTE, slot));
        int region = finder.regions(route.destination.key().radius()).at(triangleOf(slot));
        if (region != route.destination.key().region()) {
          orders.set(agents.get(BANK_ID, slot), route.target());
        }
      }
    }
  }

  /** Also turns the party's ids into slots. */
  private void enrol(Target target, IntList party) {
    for (int i = 0; i < party.size(); i++) {
      int slot = roster.slotOf(party.get(i));
      party.set(i, slot);
      Spot start = new Spot(triangleOf(slot), agents.x(slot), agents.z(slot));
      Route route = finder.find(target, agents.getFloat(BANK_RADIUS, slot), start);
      int state = (agents.get(BANK_STATE, slot) & STATE_LEAVER) | MODE_WALKING | STATE_DUE;
      if (route.destination.blocked()) {
        state |= STATE_BLOCKED;
      } else if (agents.has(slot, STATE_LEAVER)) {
        state |= STATE_LEAVES;
      }
      agents.set(BANK_ROUTE, slot, route.number);
      agents.set(BANK_STATE, slot, state);
    }
  }

  private void countMembers(List<Route> routes) {
    for (Route route : routes) {
      route.members = 0;
      route.missesSomeone = false;
      route.starts.clear();
    }
    for (int slot = 0; slot < agents.held(); slot++) {
      Route route = table.find(agents.get(BANK_ROUTE, slot));
      if (route == null || agents.mode(slot) == MODE_GONE) {
        continue;
      }
      route.members++;
      if (agents.mode(slot) == MODE_WALKING) {
        route.missesSomeone |=
            agents.has(slot, STATE_DUE) && !table.covers(route, triangleOf(slot));
        if (route.members < SMALL_PARTY) {
          route.starts.add(triangleOf(slot));
        }
      }
    }
  }

  private void dropUnused(List<Route> routes) {
    routes.stream().filter(route -> route.members == 0).forEach(table::remove);
    routes.removeIf(route -> route.members == 0);
  }

  private void listSearches(List<Route> routes) {
    toSearch.clear();
    nextSearch.set(0);
    for (Route route : routes) {
      if (route.missesSomeone) {
        List<Integer> starts = route.members < SMALL_PARTY ? List.copyOf(route.starts) : List.of();
        route.recipe = new Recipe(route.destination, starts);
        toSearch.add(route);
      }
    }
  }

  private void formGroups(List<Route> routes) {
    groups.clear();
    for (Route route : routes) {
      groups.computeIfAbsent(route.target(), unused -> new Group(route.number)).add(route);
    }
    for (Route route : routes) {
      Group group = groupOf(route.target());
      table.describeGroup(route, group.number, (float) group.zone(route), (float) group.spread());
      route.packs = group.packs(route);
    }
    for (int slot = 0; slot < agents.held(); slot++) {
      Route route = table.find(agents.get(BANK_ROUTE, slot));
      if (route != null && route.packs) {
        agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) | STATE_PACKS);
      }
    }
  }

  private void installSearches() {
    table.install(toSearch);
    toSearch.clear();
  }

  private void arrange(Frame view, long seed, Group group, IntList slots) {
    Formation formation = new Formation(mesh, agents, seed, slots, group.members);
    for (int i = 0; i < slots.size(); i++) {
      Destination destination = table.get(agents.get(BANK_ROUTE, slots.get(i))).destination;
      formation.assignSpot(slots.get(i), destination, finder.regions(destination.key().radius()));
    }
    formation.assignLanes(view, group.spread());
  }

  private Group groupOf(Target target) {
    return Objects.requireNonNull(groups.get(target));
  }

  private int triangleOf(int slot) {
    return agents.get(BANK_TRIANGLE, slot);
  }
}
