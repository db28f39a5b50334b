package dev.bustle.entities.store;

import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A world's archetypes, in the order that queries visit them. */
public final class Archetypes {
  private static final int FIRST_SWEEP = 256;

  private final TreeMap<Layout, Archetype> all = new TreeMap<>();
  private final Store store;
  private @Nullable Archetype empty;
  private int sweepAt = FIRST_SWEEP;
  private long version;

  record Holders(long version, List<Archetype> archetypes) {}

  Archetypes(Store store) {
    this.store = store;
  }

  public Collection<Archetype> all() {
    return all.values();
  }

  /** Counts changes to the set of archetypes. */
  public long version() {
    return version;
  }

  /** Returns the archetypes that have a component. Jobs may call it. */
  public List<Archetype> holding(ComponentType type) {
    Holders known = type.holders;
    if (known == null || known.version != version) {
      known = new Holders(version, all.values().stream().filter(a -> a.has(type)).toList());
      type.holders = known;
    }
    return known.archetypes;
  }

  /** Counts the entities that have a component. */
  public int count(ComponentType type) {
    return holding(type).stream().mapToInt(Archetype::size).sum();
  }

  public Archetype empty() {
    if (empty == null) {
      empty = of(new Layout(List.of(), new long[0][]));
    }
    return empty;
  }

  public Archetype with(Archetype source, ComponentType type) {
    return source.has(type) ? source : toggle(source, type).target;
  }

  Archetype without(Archetype source, ComponentType type) {
    return source.has(type) ? toggle(source, type).target : source;
  }

  Archetype of(Layout layout) {
    Archetype known = all.get(layout);
    if (known == null) {
      List<ComponentType> types = layout.schemas.stream().map(store::typeFor).toList();
      boolean linked = types.contains(store.parent) || types.contains(store.children);
      known = new Archetype(layout, types.toArray(ComponentType[]::new), store.table, linked);
      all.put(layout, known);
      version++;
    }
    return known;
  }

  Move toggle(Archetype source, ComponentType type) {
    if (type.id >= source.moves.length) {
      source.moves = Arrays.copyOf(source.moves, type.id + 1);
    }
    Move move = source.moves[type.id];
    if (move == null) {
      move = new Move(source, of(toggled(source, type)));
      source.moves[type.id] = move;
    }
    return move;
  }

  /** Drops empty archetypes once there are many, as shared values come and go. */
  void sweepIfDue() {
    if (all.size() >= sweepAt) {
      dropEmpty();
    }
  }

  void dropEmpty() {
    for (Archetype archetype : all.values()) {
      archetype.moves = new Move[0];
      archetype.trim(0);
    }
    all.values().removeIf(archetype -> archetype.size() == 0);
    empty = null;
    sweepAt = 4 * all.size() + FIRST_SWEEP;
    version++;
  }

  private static Layout toggled(Archetype source, ComponentType type) {
    List<Schema> schemas = new ArrayList<>(source.layout.schemas);
    List<long[]> shared = new ArrayList<>(Arrays.asList(source.layout.shared));
    int slot = Collections.binarySearch(schemas, type.schema, Comparator.comparing(Schema::name));
    if (slot >= 0) {
      schemas.remove(slot);
      shared.remove(slot);
    } else {
      schemas.add(~slot, type.schema);
      shared.add(
          ~slot, type.kind() == Kind.SHARED ? type.schema.initialValues() : Layout.NOT_SHARED);
    }
    return new Layout(schemas, shared.toArray(long[][]::new));
  }
}
