package dev.bustle.plugins.host;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.SystemHandle;
import dev.bustle.entities.Tick;
import dev.bustle.entities.World;
import dev.bustle.plugins.files.Descriptor;
import dev.bustle.plugins.files.Faults;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The places of plugins' systems in a world. A place outlives a reload, so the order of the
 * systems, and what each has seen change, do not depend on which plugin was saved last.
 */
final class SystemSlots {
  private final Map<String, Slot> slots = new LinkedHashMap<>();
  private final Offer offer;

  private static final class Slot implements EntitySystem {
    final World world;
    final List<List<String>> options;
    final SystemHandle handle;
    @Nullable SystemPlan plan;

    Slot(World world, SystemPlan first) {
      this.world = world;
      options = first.options();
      handle = world.addSystem(first.name, this);
    }

    @Override
    public void start(World unused) {
      requireNonNull(plan).system.start(world);
    }

    @Override
    public void update(Tick tick) {
      requireNonNull(plan).system.update(tick);
    }

    @Override
    public void stop(World unused) {
      requireNonNull(plan).system.stop(world);
    }

    @Override
    public void destroy(World unused) {
      SystemPlan old = plan;
      plan = null;
      if (old != null) {
        old.system.destroy(world);
      }
    }
  }

  SystemSlots(Offer offer) {
    this.offer = offer;
  }

  void fill(World world, Descriptor owner, SystemPlan plan) {
    Slot slot = slots.get(plan.name);
    if (slot != null && slot.plan == null && !slot.options.equals(plan.options())) {
      slot.handle.remove();
      slot = null;
    }
    if (slot == null || slot.plan != null) {
      slot = new Slot(world, plan); // The world refuses a name that is taken.
      slots.put(plan.name, slot);
    }
    slot.handle
        .before(plan.before.toArray(String[]::new))
        .after(plan.after.toArray(String[]::new))
        .watches(plan.watched.toArray(Class<?>[]::new))
        .onFailure(switchedOff(owner, plan.name));
    plan.system.create(world);
    slot.plan = plan;
    slot.handle.setEnabled(true);
  }

  void empty(SystemPlan plan) {
    Slot slot = slots.get(plan.name);
    if (slot != null && plan.equals(slot.plan)) {
      try {
        slot.handle.setEnabled(false);
      } finally {
        slot.destroy(slot.world);
      }
    }
  }

  void removeEmpty() {
    for (Slot slot : List.copyOf(slots.values())) {
      if (slot.plan == null) {
        slots.remove(slot.handle.name());
        slot.handle.remove();
      }
    }
  }

  private Consumer<Throwable> switchedOff(Descriptor owner, String system) {
    return thrown ->
        offer.fault(
            "System \"%s\" of plugin %s threw, and is switched off until the plugin reloads. %s"
                .formatted(system, owner, Faults.describe(thrown)));
  }
}
