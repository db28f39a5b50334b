package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.route.Party.Order;
import dev.bustle.navigation.crowd.route.Party.Stage;
import dev.bustle.navigation.crowd.state.Roster;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parties that are not yet on their way, oldest first. A party ends with its last member. */
final class Orders {
  private static final List<Order> ORDERS = List.of(Order.FRESH, Order.NEW_ROUTE, Order.NEW_SPOTS);
  private static final List<Stage> STAGES = List.of(Stage.URGENT, Stage.QUEUED, Stage.ENROLLED);

  private record Door(Target goal, Order order, Stage stage) {}

  private final RouteTable table;
  private final Map<Stage, Set<Party>> byStage = new EnumMap<>(Stage.class);

  /** The parties that others may still join: those of this tick. */
  private final Map<Door, Party> open = new HashMap<>();

  private @Nullable Party lastOpened;

  /** The number of each id's party, or 0. Numbers spare the collector a write for each agent. */
  private int[] byId = {};

  private final List<@Nullable Party> byNumber = new ArrayList<>(Collections.nCopies(1, null));
  private final IntList freeNumbers = new IntList();
  private int members;
  private int standing;

  Orders(RouteTable table) {
    this.table = table;
  }

  boolean isEmpty() {
    return members == 0;
  }

  /** Returns how many stand and wait for a route. */
  int standing() {
    return standing;
  }

  Set<Party> at(Stage stage) {
    return byStage.computeIfAbsent(stage, unused -> new LinkedHashSet<>());
  }

  @Nullable Party of(int id) {
    return id < byId.length ? byNumber.get(byId[id]) : null;
  }

  /** Returns this tick's party of a kind, which the caller must give a member. */
  Party open(Target goal, Order order, Stage stage) {
    Party last = lastOpened;
    if (last == null || !last.goal.equals(goal) || last.order != order || last.stage != stage) {
      last =
          open.computeIfAbsent(
              new Door(goal, order, stage), door -> new Party(goal, order, stage, List.of()));
      lastOpened = last;
    }
    return last;
  }

  void close() {
    open.clear();
    lastOpened = null;
  }

  /** Moves an agent into a party, from any other that it is in. */
  void join(int id, Party party) {
    if (of(id) == party) {
      return;
    }
    if (party.members++ == 0) {
      if (freeNumbers.isEmpty()) {
        freeNumbers.add(byNumber.size());
        byNumber.add(null);
      }
      party.number = freeNumbers.pop();
      byNumber.set(party.number, party);
      at(party.stage).add(party);
      party.routes.forEach(route -> route.pins++);
    }
    withdraw(id);
    if (id >= byId.length) {
      byId = Arrays.copyOf(byId, id + id / 4 + 16);
    }
    byId[id] = party.number;
    party.ids.add(id);
    members++;
    standing += party.order == Order.FRESH ? 1 : 0;
  }

  void withdraw(int id) {
    Party party = of(id);
    if (party == null) {
      return;
    }
    byId[id] = 0;
    members--;
    standing -= party.order == Order.FRESH ? 1 : 0;
    if (--party.members == 0) {
      byNumber.set(party.number, null);
      freeNumbers.add(party.number);
      at(party.stage).remove(party);
      open.remove(new Door(party.goal, party.order, party.stage), party);
      lastOpened = lastOpened == party ? null : lastOpened;
      party.routes.forEach(table::unpin);
    }
  }

  /** Returns the ids of up to so many members, each once, which the caller must take out of it. */
  IntList take(Party party, int most) {
    IntList taken = new IntList();
    // One who left and came back is listed twice. Its entry is blanked so that it counts once.
    for (; party.cursor < party.ids.size() && taken.size() < most; party.cursor++) {
      int id = party.ids.get(party.cursor);
      if (byId[id] == party.number) {
        byId[id] = 0;
        taken.add(id);
      }
    }
    for (int i = 0; i < taken.size(); i++) {
      byId[taken.get(i)] = party.number;
    }
    return taken;
  }

  void write(Tape tape) {
    BitSet written = new BitSet();
    for (Stage stage : STAGES) {
      Set<Party> parties = byStage.getOrDefault(stage, Set.of());
      tape.putInt(parties.size());
      for (Party party : parties) {
        party.goal.write(tape);
        tape.putInt(ORDERS.indexOf(party.order)).putInt(party.routes.size());
        party.routes.forEach(route -> tape.putInt(route.number));
        party.shape.write(tape);
        tape.putBoolean(open.get(new Door(party.goal, party.order, stage)) == party);
        tape.putInt(party.members);
        for (int i = party.cursor; i < party.ids.size(); i++) {
          int id = party.ids.get(i);
          if (byId[id] == party.number && !written.get(id)) {
            written.set(id);
            tape.putInt(id);
          }
        }
      }
    }
  }

  void read(TapeReader tape, TriangleMesh mesh, Roster roster) {
    close();
    byStage.clear();
    Arrays.fill(byId, 0);
    byNumber.subList(1, byNumber.size()).clear();
    freeNumbers.clear();
    members = 0;
    standing = 0;
    for (Stage stage : STAGES) {
      for (int left = tape.count("the number of parties"); left > 0; left--) {
        readParty(tape, mesh, roster, stage);
      }
    }
  }

  private void readParty(TapeReader tape, TriangleMesh mesh, Roster roster, Stage stage) {
    Target goal = Target.read(tape, mesh);
    Order order = ORDERS.get(tape.below(ORDERS.size(), "an order"));
    List<Route> routes = new ArrayList<>();
    for (int left = tape.below(goal.options() + 1, "a party's routes"); left > 0; left--) {
      routes.add(table.get(tape.anyInt()));
    }
    TapeReader.require(routes.isEmpty() == (stage != Stage.ENROLLED), "a party's routes");
    Party party = new Party(goal, order, stage, routes);
    party.shape = Shape.read(tape);
    if (tape.bool()) {
      TapeReader.require(stage != Stage.ENROLLED, "an open party");
      open.put(new Door(goal, order, stage), party);
    }
    for (int left = tape.count("a party's size"); left > 0; left--) {
      int id = roster.readPresent(tape);
      TapeReader.require(of(id) == null, "a party's member");
      join(id, party);
    }
    TapeReader.require(routes.size() != 1 || party.shape.count() > 0, "a party's shape");
  }
}
