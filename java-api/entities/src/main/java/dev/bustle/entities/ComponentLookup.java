package dev.bustle.entities;

import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Store;

/**
 * Reaches one component on any entity from inside a query. It lasts until the lambda returns, and
 * so do the views that it gives.
 */
public final class ComponentLookup<T> {
  private final Batch batch;
  private final Store store;
  private final ComponentType type;
  private final boolean writable;
  private final boolean mayRace;

  ComponentLookup(Batch batch, ComponentType type, boolean writable) {
    this.batch = batch;
    this.type = type;
    this.writable = writable;
    store = batch.pass.spec.world.store;
    mayRace = batch.job().pass.writesInParallel(type);
  }

  /** Tells whether an entity is alive and has the component, switched on or off. */
  public boolean has(Entity entity) {
    batch.requireOpen();
    int location = store.table.locate(entity.bits());
    return location >= 0 && store.table.block(location).archetype.has(type);
  }

  /**
   * Returns an entity's component.
   *
   * @throws IllegalArgumentException if the entity is dead or lacks it
   * @throws IllegalStateException if another thread of this job may be writing it
   */
  @SuppressWarnings("unchecked")
  public T get(Entity entity) {
    int location = reach(entity);
    return (T)
        Arguments.view(type, store.table.block(location), EntityTable.row(location), writable);
  }

  /** Returns an entity's buffer, where this looks up the given {@link BufferElement}. */
  public <E extends BufferElement> DynamicBuffer<E> buffer(Entity entity, Class<E> element) {
    if (element != type.views().type) {
      throw new IllegalArgumentException(
          "This looks up %s. Add lookup(%s.class) to the query."
              .formatted(type.name(), element.getSimpleName()));
    }
    int location = reach(entity);
    Block block = store.table.block(location);
    return new DynamicBuffer<E>(type.views(), writable, null)
        .at(block.references(block.first(type)), EntityTable.row(location));
  }

  private int reach(Entity entity) {
    batch.requireOpen();
    int location = Edits.locate(store, entity);
    Block block = store.table.block(location);
    int slot = Edits.slot(block, location, type);
    if (mayRace) {
      batch.job().pass.requireNotVisited(type, block.archetype);
    }
    if (writable) {
      block.changed[slot] = batch.pass.version;
    }
    return location;
  }
}
