package dev.bustle.entities.store;

import dev.bustle.entities.Children;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Parent;

/** Parents and children: a list linked through {@link Parent} and {@link Children}. */
public final class Hierarchy {
  // The fields of Parent and of Children, in the order of their names.
  public static final int PARENT = 0;
  public static final int NEXT = 1;
  public static final int PREVIOUS = 2;
  public static final int FIRST = 0;
  public static final int LAST = 1;

  private Hierarchy() {}

  /** Returns a link, or 0 where the entity lacks the component. */
  public static long link(Store store, long entity, ComponentType type, int field) {
    int location = store.table.locate(entity);
    Block block = store.table.block(location);
    return block.archetype.has(type)
        ? ((long[]) block.columns[block.first(type) + field])[EntityTable.row(location)]
        : 0;
  }

  public static void addChildren(Store store, long entity, LongList list) {
    long child = link(store, entity, store.children, FIRST);
    for (; child != 0; child = link(store, child, store.parent, NEXT)) {
      list.add(child);
    }
  }

  /** Lists an entity and its descendants, each after its parent. */
  public static LongList subtree(Store store, long root) {
    LongList found = new LongList();
    found.add(root);
    for (int i = 0; i < found.size(); i++) {
      addChildren(store, found.get(i), found);
    }
    return found;
  }

  /** Makes an entity the last child of another, or a root if that is 0. */
  public static void setParent(Store store, long child, long parent) {
    requireNoCycle(store, child, parent);
    if (link(store, child, store.parent, PARENT) == parent) {
      return;
    }
    unlink(store, child);
    store.set(child, store.parent, parent != 0);
    if (parent != 0) {
      store.set(parent, store.children, true);
      long last = link(store, parent, store.children, LAST);
      setLink(store, child, store.parent, PARENT, parent);
      join(store, parent, last, child);
      join(store, parent, child, 0);
      if (store.blockOf(parent).archetype.has(store.prefab)) {
        setPrefab(store, child, true);
      }
    }
  }

  /** Tags or untags an entity and its descendants. */
  public static void setPrefab(Store store, long root, boolean prefab) {
    LongList members = subtree(store, root);
    for (int i = 0; i < members.size(); i++) {
      store.set(members.get(i), store.prefab, prefab);
    }
  }

  static void destroy(Store store, long root) {
    unlink(store, root);
    LongList doomed = subtree(store, root);
    for (int i = 0; i < doomed.size(); i++) {
      store.destroyAlone(doomed.get(i), store.table.locate(doomed.get(i)));
    }
  }

  private static void requireNoCycle(Store store, long child, long parent) {
    boolean hasChildren = store.blockOf(child).archetype.has(store.children);
    long above = parent;
    while (above != 0 && above != child && hasChildren) {
      above = link(store, above, store.parent, PARENT);
    }
    if (above == child) {
      throw new IllegalArgumentException(
          "%s cannot be a child of %s, which is itself or its descendant. Detach that first, with setParent(..., Entity.NONE)."
              .formatted(Entity.fromBits(child), Entity.fromBits(parent)));
    }
  }

  private static void unlink(Store store, long child) {
    long parent = link(store, child, store.parent, PARENT);
    if (parent != 0) {
      long previous = link(store, child, store.parent, PREVIOUS);
      long next = link(store, child, store.parent, NEXT);
      if (previous == 0 && next == 0) {
        store.set(parent, store.children, false);
      } else {
        join(store, parent, previous, next);
      }
    }
  }

  /** Makes two children neighbours. 0 stands for an end of the list. */
  private static void join(Store store, long parent, long previous, long next) {
    if (previous == 0) {
      setLink(store, parent, store.children, FIRST, next);
    } else {
      setLink(store, previous, store.parent, NEXT, next);
    }
    if (next == 0) {
      setLink(store, parent, store.children, LAST, previous);
    } else {
      setLink(store, next, store.parent, PREVIOUS, previous);
    }
  }

  private static void setLink(Store store, long entity, ComponentType type, int field, long to) {
    int location = store.table.locate(entity);
    Block block = store.table.block(location);
    ((long[]) block.columns[block.first(type) + field])[EntityTable.row(location)] = to;
    block.changed[block.archetype.slotOf(type)] = store.versions.change;
  }
}
