package dev.bustle.entities.image;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A file's components by name: each one's kind, switch, and fields with their enum constants. */
final class SchemaFormat {
  private static final int MAX_CONSTANTS = 1 << 16;

  private SchemaFormat() {}

  static void write(DataOutputStream out, SortedMap<String, Schema> schemas) throws IOException {
    Streams.writeMap(
        out,
        schemas,
        schema -> {
          out.writeUTF(schema.kind().name());
          out.writeInt(schema.switchField());
          SortedMap<String, Field> fields = new TreeMap<>();
          schema.fields().forEach(field -> fields.put(field.name(), field));
          Streams.writeMap(out, fields, field -> writeField(out, field));
        });
  }

  static List<Schema> read(DataInputStream in) throws IOException {
    return Streams.readMap(in, () -> readUnnamed(in)).entrySet().stream()
        .map(
            e ->
                new Schema(
                    e.getKey(),
                    e.getValue().kind(),
                    e.getValue().fields(),
                    e.getValue().switchField()))
        .toList();
  }

  /** Returns bits from a file, if a field of this kind can hold them. */
  static long requireValue(Field field, long bits) throws IOException {
    boolean isConstant = bits >= 0 && bits < field.constants().size();
    Streams.require(
        field.kind().narrow(bits) == bits && (field.kind() != FieldKind.ENUM || isConstant),
        "a value is out of its field's range");
    return bits;
  }

  private static void writeField(DataOutputStream out, Field field) throws IOException {
    out.writeUTF(field.kind().name());
    out.writeLong(field.initial());
    out.writeInt(field.constants().size());
    for (String constant : field.constants()) {
      out.writeUTF(constant);
    }
  }

  private static Schema readUnnamed(DataInputStream in) throws IOException {
    Kind kind = Streams.readConstant(in, Kind.class);
    int switchField = in.readInt();
    List<Field> fields =
        Streams.readMap(in, () -> readUnnamedField(in)).entrySet().stream()
            .map(
                e ->
                    new Field(
                        e.getKey(),
                        e.getValue().kind(),
                        e.getValue().initial(),
                        e.getValue().constants()))
            .toList();
    boolean isSwitch =
        kind == Kind.VALUE
            && switchField >= 0
            && switchField < fields.size()
            && fields.get(switchField).kind() == FieldKind.BOOLEAN;
    Streams.require(
        kind != Kind.UNSTORED
            && fields.size() <= (kind == Kind.OBJECT ? 0 : Schema.MAX_FIELDS)
            && (switchField == -1 || isSwitch),
        "a component is malformed");
    return new Schema("", kind, fields, switchField);
  }

  private static Field readUnnamedField(DataInputStream in) throws IOException {
    FieldKind kind = Streams.readConstant(in, FieldKind.class);
    long initial = in.readLong();
    List<String> constants = new ArrayList<>();
    for (int left = Streams.count(in, kind == FieldKind.ENUM ? MAX_CONSTANTS : 0);
        left > 0;
        left--) {
      constants.add(in.readUTF());
    }
    Field field = new Field("", kind, initial, List.copyOf(constants));
    requireValue(field, initial);
    return field;
  }
}
