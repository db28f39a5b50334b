package dev.bustle.entities.store;

import dev.bustle.entities.Entity;
import java.util.LinkedHashSet;
import java.util.Set;

/** What gained and lost a component since a system last ran. A gain and then a loss cancel. */
public final class Watch {
  public final Set<Entity> added = new LinkedHashSet<>();
  public final Set<Entity> removed = new LinkedHashSet<>();

  static void report(ComponentType type, long bits, boolean gained) {
    for (int i = 0; i < type.watches.size(); i++) {
      Watch watch = type.watches.get(i);
      Entity entity = Entity.fromBits(bits);
      if (gained) {
        watch.added.add(entity);
      } else if (!watch.added.remove(entity)) {
        watch.removed.add(entity);
      }
    }
  }
}
