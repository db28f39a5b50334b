package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.IntList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The goals that agents were given since the last tick, by id. */
public final class Orders {
  private @Nullable Target[] byId = new Target[0];
  private int count;

  public boolean isEmpty() {
    return count == 0;
  }

  public @Nullable Target of(int id) {
    return id < byId.length ? byId[id] : null;
  }

  /** Gives an order, or with null withdraws one. */
  public void set(int id, @Nullable Target target) {
    count += (target == null ? 0 : 1) - (of(id) == null ? 0 : 1);
    if (target != null && id >= byId.length) {
      byId = Arrays.copyOf(byId, id + id / 2 + 16);
    }
    if (id < byId.length) {
      byId[id] = target;
    }
  }

  public Orders copy() {
    Orders copy = new Orders();
    copy.load(this);
    return copy;
  }

  public void load(Orders other) {
    byId = other.isEmpty() ? new Target[0] : other.byId.clone();
    count = other.count;
  }

  /** Empties the list, and returns the ids sent to each goal, in rising order. */
  Map<Target, IntList> drain() {
    Map<Target, IntList> parties = new LinkedHashMap<>();
    for (int id = 0; count > 0; id++) {
      Target target = byId[id];
      if (target != null) {
        parties.computeIfAbsent(target, unused -> new IntList()).add(id);
        set(id, null);
      }
    }
    return parties;
  }
}
