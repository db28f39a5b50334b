package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.crowd.route.Access.Passage;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.MeshLink;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * Carries agents along links, in a straight line and in single file. To the kernels they are
 * immovable meanwhile, so those in the way of a landing are pushed aside.
 */
public final class Crossings {
  /** Radii that an agent goes along a link before the next may start. */
  private static final float HEADWAY = 3;

  /** The ends of a two-way link take turns of this many seconds, and two more for each metre. */
  private static final double TURN = 10;

  private record Crossing(int link, Vec3 from, Vec3 to, double travelled) {}

  private record Entrant(int slot, Passage passage) {}

  private final Routing routing;
  private final TriangleMesh mesh;
  private final Agents agents;
  private final Map<Integer, Crossing> byId = new LinkedHashMap<>();

  /** For each link in use, how far along it the hindmost is. */
  private final Map<Integer, Double> hindmost = new HashMap<>();

  private final List<Entrant> entrants = new ArrayList<>();

  Crossings(Routing routing) {
    this.routing = routing;
    mesh = routing.mesh;
    agents = routing.agents;
  }

  /** Returns whether a lost agent is at a link of its route. It may then be {@link #admit}ted. */
  boolean isAtLink(int slot) {
    Route route = routing.table.get(agents.get(BANK_ROUTE, slot));
    if (!routing.fields.covers(route, routing.triangleOf(slot))) {
      return false;
    }
    int root = routing.fields.root(route, routing.triangleOf(slot));
    Passage passage =
        routing.terrain.of(route.key().radius()).passage(routing.fields.linkAt(route, root));
    if (passage == null
        || (float) passage.start().x() != routing.fields.x(route, root)
        || (float) passage.start().z() != routing.fields.z(route, root)) {
      return false;
    }
    float radius = agents.getFloat(BANK_RADIUS, slot);
    Spot here = routing.spotOf(slot);
    boolean near =
        Plane.length(here.x() - passage.start().x(), here.z() - passage.start().z())
            < (LINK_REACHED + 1) * radius;
    if (near && agents.getFloat(BANK_TOP_SPEED, slot) > 0) {
      entrants.add(new Entrant(slot, passage));
    }
    return true;
  }

  /** Starts those at links whose turn has come. */
  void admit(double time) {
    BitSet wanted = new BitSet();
    entrants.forEach(entrant -> wanted.set(entrant.passage.link()));
    for (Entrant entrant : entrants) {
      int slot = entrant.slot;
      int link = entrant.passage.link();
      float headway = HEADWAY * agents.getFloat(BANK_RADIUS, slot);
      if (hindmost.getOrDefault(link, Double.MAX_VALUE) > headway && !yields(link, wanted, time)) {
        Vec3 here = at(routing.spotOf(slot));
        byId.put(routing.idOf(slot), new Crossing(link, here, at(entrant.passage.end()), 0));
        hindmost.put(link, 0.0);
        agents.set(BANK_STATE, slot, (agents.get(BANK_STATE, slot) & ~STATE_LOST) | STATE_CROSSING);
      }
    }
    entrants.clear();
  }

  /** The two directions of a link are neighbours in the mesh's list. */
  private boolean yields(int link, BitSet wanted, double time) {
    List<MeshLink> links = mesh.links();
    int id = links.get(link).id();
    int opposite = link > 0 && links.get(link - 1).id() == id ? link - 1 : link + 1;
    if (opposite == links.size() || links.get(opposite).id() != id) {
      return false;
    }
    boolean firstHasTurn = (long) (time / (TURN + 2 * links.get(link).length())) % 2 == 0;
    return hindmost.containsKey(opposite)
        || (wanted.get(opposite) && firstHasTurn == (opposite < link));
  }

  public boolean isEmpty() {
    return byId.isEmpty();
  }

  /** The caller puts the agent somewhere on the floor, or takes it away. */
  public void cancel(int slot) {
    if (byId.remove(routing.idOf(slot)) != null) {
      agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) & ~STATE_CROSSING);
      findHindmost();
    }
  }

  /**
   * Moves everyone on, after the kernels' step. {@code lander} must put the agent in a slot on the
   * floor, since the level may have changed on its way.
   */
  public void advance(float dt, IntConsumer lander) {
    // For each link, how near to its end the next may bring the front of its body.
    Map<Integer, Double> room = new HashMap<>();
    for (int id : byId.keySet().toArray(new Integer[0])) {
      Crossing was = Objects.requireNonNull(byId.get(id));
      int slot = routing.roster.slotOf(id);
      float top = agents.getFloat(BANK_TOP_SPEED, slot);
      float radius = agents.getFloat(BANK_RADIUS, slot);
      double length = Math.max(was.from.distanceTo(was.to), TINY);
      double free = length - was.travelled - radius - room.getOrDefault(was.link, -1e9);
      double speed = Plane.clamp(free / dt, 0, top);
      double travelled = was.travelled + speed * dt;
      room.put(was.link, length - travelled + radius);
      double share = Math.min(travelled / length, 1);
      double dx = was.to.x() - was.from.x();
      double dz = was.to.z() - was.from.z();
      agents.place(
          slot,
          routing.triangleOf(slot),
          (float) (was.from.x() + dx * share),
          (float) (was.from.y() + (was.to.y() - was.from.y()) * share),
          (float) (was.from.z() + dz * share));
      agents.setFloat(BANK_SPEED, slot, (float) speed);
      double level = Plane.length(dx, dz);
      if (level > 0.01) {
        agents.setFloat(BANK_HEADING_X, slot, (float) (dx / level));
        agents.setFloat(BANK_HEADING_Z, slot, (float) (dz / level));
      }
      if (share < 1) {
        byId.put(id, new Crossing(was.link, was.from, was.to, travelled));
      } else {
        byId.remove(id);
        agents.set(BANK_STATE, slot, (agents.get(BANK_STATE, slot) & ~STATE_CROSSING) | STATE_DUE);
        lander.accept(slot);
      }
    }
    findHindmost();
  }

  void write(Tape tape) {
    tape.putInt(byId.size());
    byId.forEach(
        (id, crossing) -> {
          tape.putInt(id).putInt(crossing.link).putDouble(crossing.travelled);
          for (Vec3 end : new Vec3[] {crossing.from, crossing.to}) {
            tape.putDouble(end.x()).putDouble(end.y()).putDouble(end.z());
          }
        });
  }

  void read(TapeReader tape) {
    byId.clear();
    for (int left = tape.count("the number of agents on links"); left > 0; left--) {
      int id = routing.roster.readPresent(tape);
      int link = tape.anyInt();
      double travelled = tape.doubleIn(0, 1e6, "the way along a link");
      byId.put(id, new Crossing(link, readEnd(tape), readEnd(tape), travelled));
    }
    for (int slot = 0; slot < agents.held() && !tape.isTrusted(); slot++) {
      TapeReader.require(
          agents.mode(slot) == MODE_GONE
              || agents.has(slot, STATE_CROSSING) == byId.containsKey(routing.idOf(slot)),
          "an agent on a link");
    }
    findHindmost();
  }

  private Vec3 readEnd(TapeReader tape) {
    String what = "the end of a link";
    return new Vec3(
        tape.doubleIn(mesh.minX(), mesh.maxX(), what),
        tape.doubleIn(mesh.minY() - 1, mesh.maxY() + 1, what),
        tape.doubleIn(mesh.minZ(), mesh.maxZ(), what));
  }

  private void findHindmost() {
    hindmost.clear();
    byId.values().forEach(crossing -> hindmost.merge(crossing.link, crossing.travelled, Math::min));
  }

  private Vec3 at(Spot spot) {
    return new Vec3(spot.x(), mesh.heightAt(spot.triangle(), spot.x(), spot.z()) + 0.0, spot.z());
  }
}
