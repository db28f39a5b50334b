package dev.bustle.entities.store;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies an entity and its descendants. A field that points inside the tree follows the copy. */
public final class Instances {
  private final Store store;

  /** For each member of the tree, its copies. */
  private final Map<Long, Issued> copies = new LinkedHashMap<>();

  private Instances(Store store) {
    this.store = store;
  }

  public static Issued create(Store store, long root, int count) {
    LongList members = Hierarchy.subtree(store, root);
    store.table.reserve((long) count * members.size());
    Instances instances = new Instances(store);
    for (int i = 0; i < members.size(); i++) {
      instances.copy(members.get(i), i == 0, count);
    }
    instances.copies.forEach(instances::separate);
    return requireNonNull(instances.copies.get(root));
  }

  private void copy(long member, boolean isRoot, int count) {
    int location = store.table.locate(member);
    Block source = store.table.block(location);
    Archetype plain = store.archetypes.without(source.archetype, store.prefab);
    Archetype target = isRoot ? store.archetypes.without(plain, store.parent) : plain;
    RowCopier copier = new RowCopier.Adaptive(Step.copying(source.archetype, target));
    int row = EntityTable.row(location);
    copies.put(
        member, store.create(target, count, (to, at) -> copier.copy(source, row, to, at, to, at)));
  }

  /** Gives each copy buffers, objects and links of its own. */
  private void separate(long member, Issued made) {
    if (made.size() == 0) {
      return;
    }
    Archetype archetype = store.blockOf(made.get(0)).archetype;
    for (int slot = 0; slot < archetype.types.length; slot++) {
      ComponentType type = archetype.types[slot];
      if (needsSeparating(type)) {
        for (int copy = 0; copy < made.size(); copy++) {
          int location = store.table.locate(made.get(copy));
          Block block = store.table.block(location);
          separate(type, block, archetype.layout.first[slot], EntityTable.row(location), copy);
        }
      }
    }
  }

  private static boolean needsSeparating(ComponentType type) {
    if (type.kind() != Kind.VALUE) {
      return type.kind() == Kind.BUFFER || type.codec != null;
    }
    for (Field field : type.schema.fields()) {
      if (field.kind() == FieldKind.ENTITY) {
        return true;
      }
    }
    return false;
  }

  private void separate(ComponentType type, Block block, int first, int row, int copy) {
    List<Field> fields = type.schema.fields();
    if (type.kind() == Kind.VALUE) {
      for (int i = 0; i < fields.size(); i++) {
        if (fields.get(i).kind() == FieldKind.ENTITY) {
          redirect((long[]) block.columns[first + i], row, copy);
        }
      }
      return;
    }
    @Nullable Object[] column = block.references(first);
    if (type.codec != null) {
      column[row] =
          Encoded.of(type.name(), type.codec, requireNonNull(column[row]))
              .decode(type.name(), type.codec);
      return;
    }
    long[] buffer = Columns.copyOfBuffer(column[row], fields.size());
    column[row] = buffer;
    for (int i = 1; buffer != null && i < buffer.length; i++) {
      if (fields.get((i - 1) % fields.size()).kind() == FieldKind.ENTITY) {
        redirect(buffer, i, copy);
      }
    }
  }

  private void redirect(long[] entities, int index, int copy) {
    Issued made = copies.get(entities[index]);
    if (made != null) {
      entities[index] = made.get(copy);
    }
  }
}
