package dev.bustle.entities.image;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Columns;
import dev.bustle.entities.store.Encoded;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.store.LongList;
import dev.bustle.entities.store.Rows;
import dev.bustle.entities.store.Table;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A file's tables, after its components. A table is its components' numbers, each with its shared
 * values, and then its chunks. A chunk is its size, its change versions, its entities and each
 * column. An enum is a number in its field's list of names.
 */
final class TableFormat {
  private TableFormat() {}

  static void write(DataOutputStream out, List<Table> all) throws IOException {
    List<Table> tables =
        all.stream()
            .map(table -> Conversion.convert(table, s -> s.kind() == Kind.UNSTORED ? null : s))
            .toList();
    SortedMap<String, Schema> schemas = new TreeMap<>();
    tables.forEach(table -> table.layout().schemas.forEach(s -> schemas.put(s.name(), s)));
    SchemaFormat.write(out, schemas);
    List<String> names = List.copyOf(schemas.keySet());
    out.writeInt(tables.size());
    for (Table table : tables) {
      Layout layout = table.layout();
      out.writeInt(layout.schemas.size());
      for (int slot = 0; slot < layout.schemas.size(); slot++) {
        out.writeInt(Collections.binarySearch(names, layout.schemas.get(slot).name()));
        for (long bits : layout.shared[slot]) {
          out.writeLong(bits);
        }
      }
      out.writeInt(table.blocks().size());
      for (Rows rows : table.blocks()) {
        writeRows(out, layout, rows);
      }
    }
  }

  static List<Table> read(DataInputStream in) throws IOException {
    List<Schema> schemas = SchemaFormat.read(in);
    List<Table> tables = new ArrayList<>();
    long entities = 0;
    for (int left = Streams.count(in, EntityTable.MAX_BLOCKS / 2); left > 0; left--) {
      Layout layout = readLayout(in, schemas);
      List<Rows> blocks = new ArrayList<>();
      for (int chunks = Streams.count(in, EntityTable.MAX_BLOCKS); chunks > 0; chunks--) {
        Rows rows = readRows(in, layout);
        entities += rows.size;
        Streams.require(
            rows.size > 0 && entities <= EntityTable.MAX_ENTITIES, "a count is out of range");
        blocks.add(rows);
      }
      Streams.require(!blocks.isEmpty(), "a table is empty");
      tables.add(new Table(layout, blocks));
    }
    return tables;
  }

  private static Layout readLayout(DataInputStream in, List<Schema> known) throws IOException {
    List<Schema> schemas = new ArrayList<>();
    long[][] shared = new long[Streams.count(in, known.size())][];
    int last = -1;
    for (int slot = 0; slot < shared.length; slot++) {
      int number = Streams.count(in, known.size() - 1);
      Streams.require(number > last, "its components are out of order");
      last = number;
      Schema schema = known.get(number);
      schemas.add(schema);
      shared[slot] =
          schema.kind() == Kind.SHARED
              ? readPacked(in, schema, 1, new LongList())
              : Layout.NOT_SHARED;
    }
    return new Layout(schemas, shared);
  }

  private static void writeRows(DataOutputStream out, Layout layout, Rows rows) throws IOException {
    out.writeInt(rows.size);
    out.writeLong(rows.reshaped);
    for (long version : rows.changed) {
      out.writeLong(version);
    }
    writeColumn(out, rows.entities, FieldKind.ENTITY, rows.size);
    for (int slot = 0; slot < layout.schemas.size(); slot++) {
      Schema schema = layout.schemas.get(slot);
      for (int i = 0; i < schema.columns(); i++) {
        Object column = rows.columns[layout.first[slot] + i];
        if (column instanceof Object[] references) {
          for (int row = 0; row < rows.size; row++) {
            writeReference(out, schema, references[row]);
          }
        } else {
          writeColumn(out, column, schema.fields().get(i).kind(), rows.size);
        }
      }
    }
  }

  private static Rows readRows(DataInputStream in, Layout layout) throws IOException {
    int size = Streams.count(in, Rows.MAX);
    long reshaped = in.readLong();
    long[] changed = Streams.readLongs(in, layout.schemas.size());
    long[] entities = Streams.readLongs(in, size);
    Object[] columns = new Object[layout.first[layout.schemas.size()]];
    for (int slot = 0; slot < layout.schemas.size(); slot++) {
      Schema schema = layout.schemas.get(slot);
      for (int i = 0; i < schema.columns(); i++) {
        columns[layout.first[slot] + i] =
            schema.kind() == Kind.VALUE
                ? readColumn(in, schema.fields().get(i), size)
                : readReferences(in, schema, size);
      }
    }
    return new Rows(size, entities, columns, changed, reshaped);
  }

  @SuppressWarnings("ByteBufferBackingArray") // It was allocated here.
  private static void writeColumn(DataOutputStream out, Object column, FieldKind kind, int size)
      throws IOException {
    int width = width(kind);
    ByteBuffer bytes = ByteBuffer.allocate(size * width);
    for (int row = 0; row < size; row++) {
      long bits = Columns.get(column, row);
      for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
        bytes.put((byte) (bits >> shift));
      }
    }
    out.write(bytes.array());
  }

  private static Object readColumn(DataInputStream in, Field field, int size) throws IOException {
    int width = width(field.kind());
    ByteBuffer bytes = Streams.read(in, size * width);
    Object column = Array.newInstance(field.kind().storage, size);
    for (int row = 0; row < size; row++) {
      long bits = 0;
      for (int i = 0; i < width; i++) {
        bits = bits << 8 | Byte.toUnsignedLong(bytes.get());
      }
      Columns.set(column, row, SchemaFormat.requireValue(field, field.kind().narrow(bits)));
    }
    return column;
  }

  private static void writeReference(DataOutputStream out, Schema schema, @Nullable Object value)
      throws IOException {
    if (value instanceof Encoded encoded) {
      Streams.writeBytes(out, encoded);
      return;
    }
    long[] buffer = value == null ? new long[1] : (long[]) value;
    out.writeInt((int) buffer[0]);
    for (int i = 0; i < buffer[0] * schema.fields().size(); i++) {
      out.writeLong(buffer[1 + i]);
    }
  }

  private static Object readReferences(DataInputStream in, Schema schema, int size)
      throws IOException {
    Object[] column = new Object[size];
    for (int row = 0; row < size; row++) {
      if (schema.kind() == Kind.OBJECT) {
        column[row] = Streams.readBytes(in);
        continue;
      }
      int length = Streams.count(in, Schema.MAX_ELEMENTS);
      if (length > 0) {
        LongList words = new LongList();
        words.add(length);
        column[row] = readPacked(in, schema, length, words);
      }
    }
    return column;
  }

  private static long[] readPacked(DataInputStream in, Schema schema, int elements, LongList words)
      throws IOException {
    List<Field> fields = schema.fields();
    for (int i = 0; i < elements * fields.size(); i++) {
      words.add(SchemaFormat.requireValue(fields.get(i % fields.size()), in.readLong()));
    }
    return words.toArray();
  }

  private static int width(FieldKind kind) {
    return switch (kind) {
      case BOOLEAN, BYTE -> 1;
      case SHORT, CHAR -> 2;
      case INT, FLOAT, ENUM -> 4;
      case LONG, DOUBLE, ENTITY -> 8;
    };
  }
}
