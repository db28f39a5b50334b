package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Roster;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who is on which route, and who waits for one: the state that the stages of planning share. */
public final class Routing {
  /** The bits of an agent's state that outlast an order. */
  static final int LASTING = STATE_LEAVER | STATE_CROSSING;

  final TriangleMesh mesh;
  final CrowdFrame frame;
  final Agents agents;
  final Roster roster;
  final Terrain terrain;
  final FieldReader fields;
  final FieldTable fieldTable;
  final Searches searches;
  final RouteTable table;
  final Orders orders;

  public Routing(TriangleMesh mesh, CrowdFrame frame, Agents agents, Roster roster) {
    this.mesh = mesh;
    this.frame = frame;
    this.agents = agents;
    this.roster = roster;
    terrain = new Terrain(mesh);
    fields = new FieldReader(mesh, frame);
    fieldTable = new FieldTable(frame);
    searches = new Searches(mesh, terrain);
    table = new RouteTable(mesh, frame, fieldTable, searches);
    orders = new Orders(table);
  }

  /** Stops an agent until it has a route to a goal. */
  public void send(int slot, Target goal) {
    halt(slot);
    orders.join(idOf(slot), orders.open(goal, Party.Order.FRESH, Party.Stage.QUEUED));
  }

  /** Lets an agent walk on until it has a route to another goal. */
  public void redirect(int slot, Target goal) {
    orders.join(idOf(slot), orders.open(goal, Party.Order.NEW_SPOTS, Party.Stage.QUEUED));
  }

  /** Takes away an agent's goal, and leaves it standing. */
  public void halt(int slot) {
    release(slot);
    agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) & LASTING);
  }

  /** Takes an agent off its route and out of its party. */
  public void release(int slot) {
    orders.withdraw(idOf(slot));
    assign(slot, null);
  }

  /** Returns the goal that an agent has or waits for, as it was given. */
  public @Nullable Target goalOf(int slot) {
    Party party = orders.of(idOf(slot));
    Route route = routeOf(slot);
    return party != null ? party.goal : route != null ? route.key().goal() : null;
  }

  /** Returns the point or area that an agent's route leads to. */
  public @Nullable Target targetOf(int slot) {
    Route route = routeOf(slot);
    return route == null ? null : route.target();
  }

  public boolean awaitsRoute(int slot) {
    return !orders.isEmpty() && orders.of(idOf(slot)) != null;
  }

  /** Returns how many stand and wait for their first route to a goal. */
  public int waiting() {
    return orders.standing();
  }

  @Nullable Route routeOf(int slot) {
    return table.find(agents.get(BANK_ROUTE, slot));
  }

  void assign(int slot, @Nullable Route route) {
    Route old = routeOf(slot);
    agents.set(BANK_ROUTE, slot, route == null ? RouteTable.NONE : route.number);
    if (route != null) {
      route.members++;
    }
    if (old != null) {
      old.members--;
      table.dropIfUnused(old);
    }
  }

  /** Makes a party that has its routes. */
  void enrol(IntList slots, Target goal, Party.Order order, List<Route> routes, Shape shape) {
    Party party = new Party(goal, order, Party.Stage.ENROLLED, routes);
    party.shape = shape;
    for (int i = 0; i < slots.size(); i++) {
      orders.join(idOf(slots.get(i)), party);
    }
  }

  Destination destinationOf(Destination.Key key, Spot start) {
    return Destination.of(mesh, terrain.of(key.radius()).reachFrom(key.region()), key, start);
  }

  /** Turns a list of ids into one of slots. */
  IntList slotsOf(IntList ids) {
    int[] slots = roster.slotsById();
    for (int i = 0; i < ids.size(); i++) {
      ids.set(i, slots[ids.get(i)]);
    }
    return ids;
  }

  List<Integer> trianglesOf(IntList slots) {
    return IntStream.of(slots.toArray()).map(this::triangleOf).distinct().boxed().toList();
  }

  int idOf(int slot) {
    return agents.get(BANK_ID, slot);
  }

  int triangleOf(int slot) {
    return agents.get(BANK_TRIANGLE, slot);
  }

  Spot spotOf(int slot) {
    return new Spot(triangleOf(slot), agents.x(slot) + 0.0, agents.z(slot) + 0.0);
  }

  void write(Tape tape) {
    table.write(tape);
    orders.write(tape);
  }

  void read(TapeReader tape) {
    table.read(tape);
    orders.read(tape, mesh, roster);
    for (int slot = 0; slot < agents.held(); slot++) {
      int number = agents.get(BANK_ROUTE, slot);
      int mode = agents.mode(slot);
      if (mode != MODE_GONE && (number != RouteTable.NONE || mode != MODE_STILL)) {
        Route route = table.get(number);
        TapeReader.require(route.isReady(), "an agent's route");
        route.members++;
      }
    }
  }
}
