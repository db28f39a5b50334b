package dev.bustle.entities;

import dev.bustle.entities.store.Archetype;
import dev.bustle.entities.store.Archetypes;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the archetypes, chunks and rows that a query visits. Nested queries use it from jobs, so
 * what it remembers is immutable.
 */
final class Selection {
  private final Spec spec;
  private @Nullable Known<Archetype> archetypes;
  private @Nullable Known<Block> blocks;

  private record Known<T>(long version, List<T> found) {}

  Selection(Spec spec) {
    this.spec = spec;
  }

  boolean matches(Archetype archetype) {
    ComponentType prefab = spec.world.store.prefab;
    for (ComponentType type : spec.with) {
      if (!archetype.has(type)) {
        return false;
      }
    }
    for (ComponentType type : spec.without) {
      if (archetype.has(type) && !spec.isSwitched(type)) {
        return false;
      }
    }
    return (!archetype.has(prefab) || spec.with.contains(prefab))
        && spec.any.stream().allMatch(group -> group.stream().anyMatch(archetype::has));
  }

  List<Archetype> archetypes() {
    Archetypes all = spec.world.store.archetypes;
    Known<Archetype> known = archetypes;
    if (known == null || known.version != all.version()) {
      known = new Known<>(all.version(), all.all().stream().filter(this::matches).toList());
      archetypes = known;
    }
    return spec.where.isEmpty() ? known.found : known.found.stream().filter(this::passes).toList();
  }

  List<Block> blocks() {
    long version = spec.world.store.versions.structure;
    Known<Block> known = blocks;
    if (known == null || known.version != version || !spec.where.isEmpty()) {
      List<Block> found = new ArrayList<>();
      for (Archetype archetype : archetypes()) {
        found.addAll(archetype.blocks());
      }
      known = new Known<>(version, found);
      blocks = known;
    }
    return known.found;
  }

  boolean hasChanged(Block block, long since) {
    for (ComponentType type : spec.changed) {
      if (Math.max(block.reshaped, block.changed[block.archetype.slotOf(type)]) > since) {
        return true;
      }
    }
    return spec.changed.isEmpty();
  }

  /** Returns which rows the switches leave in, or null if no switch has a say. */
  boolean @Nullable [] included(Block block, int from, int to, IntFunction<boolean[]> scratch) {
    boolean[] included = null;
    for (ComponentType type : spec.with) {
      included = narrow(included, switches(block, type), true, from, to, scratch);
    }
    for (ComponentType type : spec.without) {
      included = narrow(included, switches(block, type), false, from, to, scratch);
    }
    for (List<ComponentType> group : spec.any) {
      included = narrow(included, anyOn(block, group), true, from, to, scratch);
    }
    return included;
  }

  boolean @Nullable [] switches(Block block, ComponentType type) {
    return spec.isSwitched(type) && block.archetype.has(type)
        ? (boolean[]) block.columns[block.first(type) + type.schema.switchField()]
        : null;
  }

  private boolean @Nullable [] anyOn(Block block, List<ComponentType> group) {
    if (group.stream().anyMatch(type -> block.archetype.has(type) && !spec.isSwitched(type))) {
      return null;
    }
    boolean[] any = new boolean[block.size];
    for (ComponentType type : group) {
      boolean[] on = switches(block, type);
      for (int row = 0; on != null && row < any.length; row++) {
        any[row] |= on[row];
      }
    }
    return any;
  }

  private static boolean @Nullable [] narrow(
      boolean @Nullable [] soFar,
      boolean @Nullable [] switches,
      boolean wanted,
      int from,
      int to,
      IntFunction<boolean[]> scratch) {
    if (switches == null) {
      return soFar;
    }
    boolean[] included = soFar;
    if (included == null) {
      included = scratch.apply(to);
      Arrays.fill(included, from, to, true);
    }
    for (int row = from; row < to; row++) {
      included[row] &= switches[row] ^ !wanted;
    }
    return included;
  }

  private boolean passes(Archetype archetype) {
    for (Spec.Where where : spec.where) {
      long[] values = archetype.layout.shared[archetype.slotOf(where.type())];
      if (archetype.size() == 0 || !where.test().test(where.type().sharedView(values))) {
        return false;
      }
    }
    return true;
  }
}
