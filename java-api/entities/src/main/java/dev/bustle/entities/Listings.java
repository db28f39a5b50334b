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
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a world as data, for people and for tools. */
final class Listings {
  private final Store store;
  private final Map<String, Function<Entity, Optional<String>>> describers = new TreeMap<>();

  Listings(Store store) {
    this.store = store;
  }

  void describeWith(String label, @Nullable Function<Entity, Optional<String>> describer) {
    describers.compute(label, (name, old) -> describer);
  }

  List<ArchetypeInfo> archetypes() {
    return store.tables().stream().map(Listings::archetype).toList();
  }

  EntityInfo entity(Entity entity) {
    int location = Edits.locate(store, entity);
    Block block = store.table.block(location);
    Stream.of(block.archetype.types).forEach(ComponentType::awaitJobs);
    var values = Values.of(block.archetype.layout, block, EntityTable.row(location));
    Map<String, String> lines = new TreeMap<>();
    describers.forEach(
        (label, line) -> line.apply(entity).ifPresent(text -> lines.put(label, text)));
    return new EntityInfo(entity, values, Collections.unmodifiableMap(lines));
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
