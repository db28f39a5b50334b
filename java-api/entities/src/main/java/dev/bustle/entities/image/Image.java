package dev.bustle.entities.image;

import dev.bustle.entities.Codec;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Columns;
import dev.bustle.entities.store.Encoded;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.store.Rows;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.store.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A world's entities as plain data, which refers to no class but those of objects with no codec.
 * Objects that have one are {@link Encoded}. It is never written.
 *
 * @param freeHandles the handles to give out next, the last first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to box.
public record Image(List<Table> tables, long[] freeHandles) {
  /** Copies a store, and encodes the objects for which a codec is given. */
  public static Image copyOf(Store store, Codecs codecs) {
    List<Table> tables = new ArrayList<>();
    for (Table live : store.tables()) {
      Table copy = new Table(live.layout(), live.blocks().stream().map(Rows::copy).toList());
      replaceReferences(copy, schema -> freezer(schema, codecs.of(schema.name())));
      tables.add(copy);
    }
    return new Image(tables, store.table.freeHandles());
  }

  public int size() {
    return tables.stream().mapToInt(Table::size).sum();
  }

  /**
   * Returns rows that a store may take: in the target's schemas, with buffers and objects of their
   * own. Whatever can fail in a restore fails here.
   */
  public List<Table> thawed(Conversion.Target target, Codecs codecs) {
    List<Table> thawed = new ArrayList<>();
    for (Table stored : tables) {
      Table table = Conversion.convert(stored, target);
      if (table.layout().schemas.stream()
          .anyMatch(s -> s.kind() == Kind.BUFFER || s.kind() == Kind.OBJECT)) {
        table =
            new Table(
                table.layout(), table.blocks().stream().map(Image::withOwnReferences).toList());
        replaceReferences(table, schema -> thawer(schema, codecs.of(schema.name())));
      }
      thawed.add(table);
    }
    return thawed;
  }

  private static Rows withOwnReferences(Rows rows) {
    Object[] columns = rows.columns.clone();
    Arrays.setAll(
        columns, i -> columns[i] instanceof Object[] values ? values.clone() : columns[i]);
    return new Rows(rows.size, rows.entities, columns, rows.changed, rows.reshaped);
  }

  private static Function<Object, @Nullable Object> freezer(
      Schema schema, @Nullable Codec<Object> codec) {
    return codec == null ? copier(schema) : value -> Encoded.of(schema.name(), codec, value);
  }

  private static Function<Object, @Nullable Object> thawer(
      Schema schema, @Nullable Codec<Object> codec) {
    return codec == null
        ? copier(schema)
        : value -> value instanceof Encoded encoded ? encoded.decode(schema.name(), codec) : value;
  }

  private static Function<Object, @Nullable Object> copier(Schema schema) {
    return schema.kind() == Kind.BUFFER
        ? buffer -> Columns.copyOfBuffer(buffer, schema.fields().size())
        : value -> value;
  }

  private static void replaceReferences(
      Table table, Function<Schema, Function<Object, @Nullable Object>> replacers) {
    Layout layout = table.layout();
    for (int slot = 0; slot < layout.schemas.size(); slot++) {
      Schema schema = layout.schemas.get(slot);
      if (schema.kind() == Kind.BUFFER || schema.kind() == Kind.OBJECT) {
        Function<Object, @Nullable Object> replacer = replacers.apply(schema);
        for (Rows rows : table.blocks()) {
          @Nullable Object[] column = rows.references(layout.first[slot]);
          for (int row = 0; row < rows.size; row++) {
            Object value = column[row];
            column[row] = value == null ? null : replacer.apply(value);
          }
        }
      }
    }
  }
}
