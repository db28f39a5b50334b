package dev.bustle.entities;

import dev.bustle.entities.image.Values;
import dev.bustle.entities.schema.Declarations;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.store.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Describes a world as data, for people and for tools. */
final class Listings {
  private Listings() {}

  static List<ArchetypeInfo> archetypes(Store store) {
    return store.tables().stream().map(Listings::archetype).toList();
  }

  static EntityInfo entity(Store store, Entity entity) {
    int location = Edits.locate(store, entity);
    Block block = store.table.block(location);
    Stream.of(block.archetype.types).forEach(ComponentType::awaitJobs);
    return new EntityInfo(
        entity, Values.of(block.archetype.layout, block, EntityTable.row(location)));
  }

  static ComponentInfo component(ComponentType type) {
    Class<?> declared = type.views().type;
    Map<String, Class<?>> fields = new TreeMap<>();
    if (!type.kind().isObject()) {
      Declarations.getters(declared).forEach((name, get) -> fields.put(name, get.getReturnType()));
    }
    return new ComponentInfo(type.name(), declared, Collections.unmodifiableMap(fields));
  }

  private static ArchetypeInfo archetype(Table table) {
    Layout layout = table.layout();
    List<String> components = new ArrayList<>(layout.names());
    for (int slot = 0; slot < components.size(); slot++) {
      if (layout.shared[slot].length > 0) {
        components.set(
            slot, components.get(slot) + " " + Values.of(layout, slot, table.blocks().get(0), 0));
      }
    }
    return new ArchetypeInfo(List.copyOf(components), table.size(), table.blocks().size());
  }
}
