package dev.bustle.entities.store;

import dev.bustle.entities.Children;
import dev.bustle.entities.Parent;
import dev.bustle.entities.Prefab;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.entities.view.Versions;
import dev.bustle.jobs.ResourceToken;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;

/**
 * A world's entities, and the structural changes to them. An entity is a handle's bits here, and
 * callers have checked that it is alive and that no job is running.
 */
public final class Store {
  public final Versions versions = new Versions();
  public final EntityTable table = new EntityTable();
  public final Archetypes archetypes = new Archetypes(this);
  public final Streak streak = new Streak(versions, table);
  public final ComponentType prefab;
  public final ComponentType parent;
  public final ComponentType children;

  private final SortedMap<String, ComponentType> types = new TreeMap<>();
  private final Consumer<ResourceToken> awaitJobs;

  public Store(Consumer<ResourceToken> awaitJobs) {
    this.awaitJobs = awaitJobs;
    prefab = typeFor(ComponentClass.of(Prefab.class).schema);
    parent = typeFor(ComponentClass.of(Parent.class).schema);
    children = typeFor(ComponentClass.of(Children.class).schema);
  }

  public SortedMap<String, ComponentType> types() {
    return types;
  }

  /** Returns the type of that name, which gets this schema if it is new. */
  public ComponentType typeFor(Schema schema) {
    return types.computeIfAbsent(
        schema.name(), name -> new ComponentType(types.size(), schema, awaitJobs));
  }

  public Block blockOf(long entity) {
    return table.block(table.locate(entity));
  }

  /** Returns the one entity that has a component, prefabs aside. */
  public long singleton(ComponentType type) {
    long found = 0;
    int count = 0;
    for (Archetype archetype : archetypes.holding(type)) {
      if (archetype.size() > 0 && !archetype.has(prefab)) {
        count += archetype.size();
        found = archetype.blocks().get(0).entities[0];
      }
    }
    if (count != 1) {
      throw new IllegalStateException(
          "%s entities have %s, and a singleton needs exactly one. %s."
              .formatted(count, type.name(), count == 0 ? "Create it first" : "Use a query"));
    }
    return found;
  }

  public long create(Archetype archetype) {
    table.reserve(1);
    archetype.reserve(1);
    versions.structure++;
    Block block = archetype.tail();
    int row = archetype.extend(block, 1, versions.change);
    long entity = table.issue();
    table.place(entity, block, row);
    archetype.initialise(block, row);
    report(archetype, entity, true);
    return entity;
  }

  public Issued create(Archetype archetype, int count) {
    return create(archetype, count, archetype::initialise);
  }

  /** Creates entities that are alike: the first in each block is set up, and then repeated. */
  Issued create(Archetype archetype, int count, ObjIntConsumer<Block> setUp) {
    table.reserve(count);
    Issued created = table.upcoming(count);
    int oldCapacity = archetype.capacity();
    archetype.reserve(count);
    versions.structure++;
    for (int done = 0; done < count; ) {
      Block block = archetype.tail();
      int rows = Math.min(count - done, Rows.MAX - block.size);
      boolean zeroed = archetype.size() >= oldCapacity;
      int first = archetype.extend(block, rows, versions.change);
      table.issueAll(block, first);
      setUp.accept(block, first);
      for (Object column : block.columns) {
        if (!zeroed || !Columns.isZero(column, first)) {
          Columns.repeat(column, first, first + rows);
        }
      }
      done += rows;
    }
    reportAll(archetype, created::get, count, true);
    return created;
  }

  /** Destroys an entity and its descendants. */
  public void destroy(long entity) {
    destroy(entity, table.locate(entity));
  }

  public void destroy(long entity, int location) {
    if (table.block(location).archetype.linked) {
      Hierarchy.destroy(this, entity);
    } else {
      destroyAlone(entity, location);
    }
  }

  /** Destroys every entity of an archetype that is not linked. */
  public void destroyAll(Archetype archetype) {
    versions.structure++;
    table.expectReleases(archetype.size());
    List<Block> blocks = archetype.blocks();
    // Backwards, so that the ids are given out again in the order that they had.
    for (int i = blocks.size() - 1; i >= 0; i--) {
      table.releaseAll(blocks.get(i));
    }
    blocks.forEach(block -> reportAll(archetype, row -> block.entities[row], block.size, false));
    archetype.clear();
    archetype.trim(1);
  }

  void destroyAlone(long entity, int location) {
    versions.structure++;
    Block block = table.block(location);
    // The copying comes last, as loads after it would wait for its stores.
    report(block.archetype, entity, false);
    table.release(entity);
    block.archetype.removeRow(block, EntityTable.row(location), versions.change);
  }

  /** Adds or removes a component, and returns whether that changed anything. */
  public boolean set(long entity, ComponentType type, boolean present) {
    if (streak.set(entity, type, present)) {
      return true;
    }
    int location = table.locate(entity);
    Archetype source = table.block(location).archetype;
    if (source.has(type) == present) {
      return false;
    }
    Move move = source.knownMove(type);
    if (move == null) {
      archetypes.sweepIfDue();
      move = archetypes.toggle(source, type);
    }
    boolean again = move.madeAt == versions.structure;
    Block to = move(entity, location, move);
    if (type == prefab) {
      report(present ? source : move.target, entity, !present);
    } else if (!type.watches.isEmpty()) {
      if (!source.has(prefab)) {
        Watch.report(type, entity, present);
      }
    } else if (again && type != parent && type != children) {
      streak.begin(move, type, to);
    }
    return true;
  }

  /** Changes a shared component that the entity has. */
  public void setShared(long entity, ComponentType type, long[] values) {
    archetypes.sweepIfDue();
    int location = table.locate(entity);
    Archetype source = table.block(location).archetype;
    long[][] shared = source.layout.shared.clone();
    shared[source.slotOf(type)] = values;
    Archetype target = archetypes.of(new Layout(source.layout.schemas, shared));
    if (target != source) {
      move(entity, location, new Move(source, target));
    }
  }

  /** Returns the live rows, which are not copies. */
  public List<Table> tables() {
    return archetypes.all().stream()
        .filter(archetype -> archetype.size() > 0)
        .map(archetype -> new Table(archetype.layout, archetype.blocks()))
        .toList();
  }

  /** Forgets every entity and archetype, as before a schema changes. */
  public void clear() {
    versions.structure++;
    archetypes.all().forEach(Archetype::clear);
    archetypes.dropEmpty();
    table.reset(0, new long[0]);
  }

  /** Replaces every entity with copies of these rows, whose schemas are this world's. */
  public void install(List<Table> tables, long[] freeHandles) {
    versions.structure++;
    table.reset(tables.stream().mapToInt(Table::size).sum(), freeHandles);
    archetypes.all().forEach(Archetype::clear);
    for (Table source : tables) {
      Archetype archetype = archetypes.of(source.layout());
      archetype.reserve(source.size());
      source.blocks().forEach(rows -> append(archetype, rows));
    }
    archetypes.all().forEach(archetype -> archetype.trim(1));
  }

  private void append(Archetype archetype, Rows source) {
    for (int done = 0; done < source.size; ) {
      Block block = archetype.tail();
      int rows = Math.min(source.size - done, Rows.MAX - block.size);
      // Where two tables have become one, a block with rows of both counts as changed.
      int first =
          archetype.extend(block, rows, block.size == 0 ? source.reshaped : versions.change);
      System.arraycopy(source.changed, 0, block.changed, 0, block.changed.length);
      for (int i = 0; i < block.columns.length; i++) {
        System.arraycopy(source.columns[i], done, block.columns[i], first, rows);
      }
      System.arraycopy(source.entities, done, block.entities, first, rows);
      table.placeAll(block, first);
      done += rows;
    }
  }

  private Block move(long entity, int location, Move move) {
    Archetype target = move.target;
    target.reserve(1);
    Block to = target.tail();
    Block from = table.block(location);
    int row = target.extend(to, 1, versions.change);
    table.place(entity, to, row);
    move.madeAt = ++versions.structure;
    move.source.leave(from, EntityTable.row(location), move.copier, to, row, versions.change);
    return to;
  }

  private void report(Archetype archetype, long entity, boolean gained) {
    for (ComponentType type : archetype.types) {
      if (!type.watches.isEmpty() && !archetype.has(prefab)) {
        Watch.report(type, entity, gained);
      }
    }
  }

  private void reportAll(
      Archetype archetype, IntToLongFunction entities, int count, boolean gained) {
    for (ComponentType type : archetype.types) {
      for (int i = 0; i < count && !type.watches.isEmpty() && !archetype.has(prefab); i++) {
        Watch.report(type, entities.applyAsLong(i), gained);
      }
    }
  }
}
