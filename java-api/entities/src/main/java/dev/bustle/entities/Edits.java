package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Archetype;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Hierarchy;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.view.Lease;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** What a world and its commands both do to one entity, and the errors for misuse. */
final class Edits {
  private final Store store;
  private final Registry registry;

  Edits(Store store, Registry registry) {
    this.store = store;
    this.registry = registry;
  }

  static long bitsOf(Entity entity) {
    return requireNonNull(entity, "The entity is null.").bits();
  }

  /** Returns a live entity's location. */
  static int locate(Store store, Entity entity) {
    int location = store.table.locate(bitsOf(entity));
    if (location < 0) {
      throw dead(entity.bits());
    }
    return location;
  }

  /** Returns the slot of a component that an entity must have. */
  static int slot(Block block, int location, ComponentType type) {
    int slot = block.archetype.slotOf(type);
    if (slot < 0) {
      throw new IllegalArgumentException(
          "There is no %s on %s, which has %s. Add it first, or ask has(...)."
              .formatted(
                  type.name(),
                  Entity.fromBits(block.entities[EntityTable.row(location)]),
                  block.archetype.layout.names()));
    }
    return slot;
  }

  static void requireAddable(Class<?> declared, Schema schema) {
    requireUnmanaged(declared);
    if (schema.kind().isObject()) {
      throw new IllegalArgumentException(
          "%1$s does not extend Component, so it is a plain object and needs a value. Make it extend Component, or call set(entity, %1$s.class, value)."
              .formatted(declared.getSimpleName()));
    }
  }

  static void requireUnmanaged(Class<?> declared) {
    if (declared == Parent.class || declared == Children.class) {
      throw new IllegalArgumentException(
          declared.getSimpleName() + " is kept by the world. Call setParent(...) to change it.");
    }
  }

  static void requireObject(Class<?> declared, Schema schema, Object value) {
    if (!schema.kind().isObject()) {
      throw new IllegalArgumentException(
          schema.name() + " is not a plain object. Add it, and set its fields through the view.");
    }
    requireNonNull(value, "A component cannot be null. Call remove(...) instead.");
    if (!declared.isInstance(value)) {
      throw new IllegalArgumentException(
          "A %s is not a %s. Pass its own class."
              .formatted(value.getClass().getName(), schema.name()));
    }
  }

  static IllegalArgumentException isBuffer(String name) {
    return new IllegalArgumentException(
        name + " is a BufferElement. Ask with buffer(...), readBuffer(...) or writeBuffer(...).");
  }

  Archetype archetypeOf(Class<?>[] components) {
    Recipe last = registry.lastRecipe;
    if (last != null && last.makes(components, store.archetypes.version())) {
      return last.archetype;
    }
    Archetype archetype = findArchetype(components);
    registry.lastRecipe = new Recipe(components, store.archetypes.version(), archetype);
    return archetype;
  }

  private Archetype findArchetype(Class<?>[] components) {
    while (true) {
      long structure = store.versions.structure;
      Archetype archetype = store.archetypes.empty();
      for (Class<?> declared : components) {
        ComponentType type = registry.type(declared);
        requireAddable(declared, type.schema);
        archetype = store.archetypes.with(archetype, type);
      }
      // The first use of a class may have converted the world, and dropped its archetypes.
      if (structure == store.versions.structure) {
        return archetype;
      }
    }
  }

  Object view(int location, ComponentType type) {
    return type.kind() == Kind.VALUE
        ? type.views().leased().openLeasedView(lease(location, type), EntityTable.row(location))
        : otherView(location, type);
  }

  private Lease lease(int location, ComponentType type) {
    Block block = store.table.block(location);
    Lease known = block.knownLease(type);
    return known != null ? known : block.lease(slot(block, location, type), store.versions);
  }

  private Object otherView(int location, ComponentType type) {
    Block block = store.table.block(location);
    int slot = slot(block, location, type);
    if (type.kind().isObject()) {
      block.changed[slot] = store.versions.change;
    }
    return Arguments.view(type, block, EntityTable.row(location), false);
  }

  <T extends BufferElement> DynamicBuffer<T> buffer(Entity entity, ComponentType type) {
    int location = locate(store, entity);
    Block block = store.table.block(location);
    Lease lease = lease(location, type);
    type.awaitJobs();
    return new DynamicBuffer<T>(type.views(), true, lease)
        .at(block.references(block.first(type)), EntityTable.row(location));
  }

  /** Adds a component if the entity lacks it, and returns its view. */
  Object add(long entity, Class<?> declared) {
    setPresent(entity, declared, true);
    return view(store.table.locate(entity), registry.type(declared));
  }

  boolean setPresent(long entity, Class<?> declared, boolean present) {
    if (store.table.locate(entity) < 0) {
      throw dead(entity);
    }
    requireUnmanaged(declared);
    return setPresent(entity, registry.type(declared), present);
  }

  boolean setPresent(long entity, ComponentType type, boolean present) {
    boolean changed = store.set(entity, type, present);
    if (type == store.prefab) {
      Hierarchy.setPrefab(store, entity, present);
    }
    return changed;
  }

  void setObject(long entity, ComponentType type, Object value) {
    store.set(entity, type, true);
    int location = store.table.locate(entity);
    Block block = store.table.block(location);
    block.references(block.first(type))[EntityTable.row(location)] = value;
    block.changed[block.archetype.slotOf(type)] = store.versions.change;
  }

  /** Returns the value that an entity shares, or the default, as the editor leaves it. */
  long[] editedShared(long entity, ComponentType type, Consumer<Object> editor) {
    Archetype archetype = store.blockOf(entity).archetype;
    long[] old =
        archetype.has(type)
            ? archetype.layout.shared[archetype.slotOf(type)]
            : type.schema.initialValues();
    return type.edited(old, editor);
  }

  /** Checks them all first. One may have gone with its parent by the time that its turn comes. */
  void destroyAll(Collection<Entity> entities) {
    entities.forEach(entity -> locate(store, entity));
    for (Entity entity : entities) {
      if (store.table.locate(entity.bits()) >= 0) {
        store.destroy(entity.bits());
      }
    }
  }

  void destroyAll(Query<?> query) {
    List<Archetype> archetypes = query.spec.selection.archetypes();
    if (query.spec.filtersOnly().reads.isEmpty() && archetypes.stream().noneMatch(a -> a.linked)) {
      archetypes.forEach(store::destroyAll);
    } else {
      destroyAll(query.entities());
    }
  }

  private static IllegalArgumentException dead(long bits) {
    Entity entity = Entity.fromBits(bits);
    return new IllegalArgumentException(
        entity.index() < 0
            ? "This is %s, which only the commands that made it understand. Pass it to them."
                .formatted(entity)
            : "This world has no %s: it was destroyed, or never created here. Ask isAlive(...) or has(...) first."
                .formatted(entity));
  }
}
