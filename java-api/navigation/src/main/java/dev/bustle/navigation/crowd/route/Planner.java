package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.route.Party.Order;
import dev.bustle.navigation.crowd.route.Party.Stage;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Gait;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.MeshChange;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Turns orders into routes, doing a bounded amount of work in each tick: {@link #begin} on one
 * thread, {@link #search} for each desk, and {@link #finish} on one. A unit of work is a triangle
 * searched, and other tasks count by what they take beside that.
 */
public final class Planner {
  /** Parties are enrolled only until this many searches wait, so that the urgent can overtake. */
  private static final int MOST_PENDING = 64 * Searches.DESKS;

  /** Searches hurry while more parties than this are queued. */
  private static final int LONG_QUEUE = 64;

  private static final List<Order> ROUNDS =
      List.of(
          Order.FRESH,
          Order.FRESH,
          Order.NEW_ROUTE,
          Order.NEW_ROUTE,
          Order.NEW_SPOTS,
          Order.NEW_SPOTS);

  public final Crossings crossings;

  private final Routing routing;
  private final Orders orders;
  private final Departure departure;
  private final Rerouting rerouting;
  private final Congestion congestion;
  private volatile boolean someoneIsLost;

  // A change of the level is charged to the next tick, but never to two in a row.
  private boolean owesForChange;
  private boolean justPaid;

  private int budget;
  private int spent;

  public Planner(Routing routing, IntPredicate isFollower) {
    this.routing = routing;
    orders = routing.orders;
    crossings = new Crossings(routing);
    departure = new Departure(routing, isFollower);
    rerouting = new Rerouting(routing);
    congestion = new Congestion(routing);
  }

  /** Any thread may call it. */
  public void noteLost() {
    someoneIsLost = true;
  }

  public boolean hasWork() {
    return someoneIsLost
        || owesForChange
        || justPaid
        || !orders.isEmpty()
        || rerouting.isDue()
        || routing.searches.pending() > 0;
  }

  public void reviewCongestion(Gait gait, long review) {
    congestion.review(gait, review);
  }

  /** Takes in a change of the level. {@code opens} if it may have made some way shorter. */
  public void levelChanged(MeshChange change, boolean opens) {
    routing.terrain.forget();
    congestion.forget();
    rerouting.note(change, opens);
    owesForChange = !justPaid;
  }

  /** Takes in a level that is another in unknown ways, before a {@link #read}. */
  public void levelReplaced() {
    routing.terrain.forget();
  }

  public void begin(int allowed, double time) {
    // While all walk on meanwhile, even ticks matter more than haste.
    budget = orders.standing() > 0 ? allowed : allowed / 3;
    spent = rerouting.orderStale(budget / 4) + (owesForChange ? routing.agents.held() / 2 : 0);
    justPaid = owesForChange;
    owesForChange = false;
    if (someoneIsLost) {
      someoneIsLost = false;
      helpTheLost();
      crossings.admit(time);
    }
    orders.close();
    enrol(orders.at(Stage.URGENT), Integer.MAX_VALUE);
    enrol(orders.at(Stage.QUEUED), MOST_PENDING);
    // Those who wait need a share to set off. New spots get what is left over.
    long starting = 0;
    for (Party party : orders.at(Stage.ENROLLED)) {
      starting += party.order == Order.NEW_SPOTS ? 0 : party.members * Departure.START_WORK;
    }
    int left = Math.max(budget - spent, budget / 8);
    routing.searches.allow(left - (int) Math.min(starting, left / 8));
  }

  public void search(int desk) {
    routing.searches.work(desk);
  }

  public void finish(long seed) {
    spent += routing.searches.collect(routing.fieldTable);
    // Whatever else was spent, someone sets off.
    spent = Math.min(spent, budget - 1 - budget / 8);
    boolean pressed = (long) orders.standing() * Departure.PLACE_WORK > budget - spent;
    // Those who choose between options form new parties, which the next round sets off.
    for (Order order : ROUNDS) {
      for (Party party : List.copyOf(orders.at(Stage.ENROLLED))) {
        if (party.order == order && spent < budget && party.isReady()) {
          spent += departure.run(party, seed, budget - spent, pressed && party.shape.count() > 1);
        }
      }
    }
  }

  public void write(Tape tape) {
    routing.write(tape);
    tape.putBoolean(someoneIsLost).putBoolean(owesForChange).putBoolean(justPaid);
    congestion.write(tape);
    crossings.write(tape);
  }

  public void read(TapeReader tape) {
    routing.read(tape);
    someoneIsLost = tape.bool();
    owesForChange = tape.bool();
    justPaid = tape.bool();
    congestion.read(tape);
    crossings.read(tape);
    rerouting.recall();
    for (Route route : routing.table.all()) {
      TapeReader.require(route.members + route.pins > 0, "a route that nobody uses");
    }
  }

  private void enrol(Set<Party> queue, int mostPending) {
    while (!queue.isEmpty() && spent <= budget / 3 && routing.searches.pending() < mostPending) {
      spent += new Enrolment(routing, queue.iterator().next()).run(queue.size() > LONG_QUEUE);
    }
  }

  private void helpTheLost() {
    Agents agents = routing.agents;
    for (int slot = 0; slot < agents.held(); slot++) {
      int state = agents.get(BANK_STATE, slot) & (MODE_MASK | STATE_LOST | STATE_CROSSING);
      if (state == (MODE_WALKING | STATE_LOST)
          && !routing.awaitsRoute(slot)
          && !crossings.isAtLink(slot)) {
        Target goal = routing.table.get(agents.get(BANK_ROUTE, slot)).key().goal();
        orders.join(routing.idOf(slot), orders.open(goal, Order.NEW_ROUTE, Stage.URGENT));
      }
    }
  }
}
