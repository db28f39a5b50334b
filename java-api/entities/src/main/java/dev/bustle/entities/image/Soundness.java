package dev.bustle.entities.image;

import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Archetype;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.Hierarchy;
import dev.bustle.entities.store.LongList;
import dev.bustle.entities.store.Rows;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.store.Table;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Checks what a checksum cannot: that a file's ids and family trees hold together. */
final class Soundness {
  private static final String BROKEN_LINKS = "its parents and children do not match";

  private Soundness() {}

  static void require(Image image) throws IOException {
    int indices = image.size() + image.freeHandles().length;
    BitSet taken = new BitSet(indices);
    requireFresh(image.freeHandles(), indices, taken);
    Store store = new Store(token -> {});
    boolean linked = false;
    for (Table table : image.tables()) {
      for (Rows rows : table.blocks()) {
        requireFresh(rows.entities, indices, taken);
      }
      for (Schema schema : table.layout().schemas) {
        ComponentType type = store.typeFor(schema);
        Streams.require(type.schema.equals(schema), schema.name() + " is malformed");
        linked |= type == store.parent || type == store.children;
      }
    }
    if (linked) {
      Conversion.Target linksOnly =
          s -> s.equals(store.parent.schema) || s.equals(store.children.schema) ? s : null;
      store.install(
          image.tables().stream().map(t -> Conversion.convert(t, linksOnly)).toList(),
          image.freeHandles());
      requireTrees(store);
    }
  }

  private static void requireFresh(long[] handles, int indices, BitSet taken) throws IOException {
    for (long handle : handles) {
      int index = (int) handle;
      Streams.require(
          index >= 0 && index < indices && !taken.get(index) && handle >>> 32 != 0,
          "an entity's id is wrong");
      taken.set(index);
    }
  }

  /** Each child must be reached once from a root, by links that agree in both directions. */
  private static void requireTrees(Store store) throws IOException {
    LongList parents = new LongList();
    for (Archetype archetype : store.archetypes.holding(store.children)) {
      for (Block block : archetype.has(store.parent) ? List.<Block>of() : archetype.blocks()) {
        Arrays.stream(block.entities, 0, block.size).forEach(parents::add);
      }
    }
    int reached = 0;
    for (int i = 0; i < parents.size(); i++) {
      long parent = parents.get(i);
      long previous = 0;
      long child = Hierarchy.link(store, parent, store.children, Hierarchy.FIRST);
      for (; child != 0; child = Hierarchy.link(store, child, store.parent, Hierarchy.NEXT)) {
        Streams.require(
            store.table.locate(child) >= 0
                && Hierarchy.link(store, child, store.parent, Hierarchy.PARENT) == parent
                && Hierarchy.link(store, child, store.parent, Hierarchy.PREVIOUS) == previous,
            BROKEN_LINKS);
        if (store.blockOf(child).archetype.has(store.children)) {
          parents.add(child);
        }
        previous = child;
        reached++;
      }
      Streams.require(
          previous != 0
              && previous == Hierarchy.link(store, parent, store.children, Hierarchy.LAST),
          BROKEN_LINKS);
    }
    Streams.require(reached == store.archetypes.count(store.parent), BROKEN_LINKS);
  }
}
