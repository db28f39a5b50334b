package dev.bustle.entities.image;

import dev.bustle.entities.SnapshotException;
import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Columns;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.store.Rows;
import dev.bustle.entities.store.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Carries a component's data over to another schema. Fields and enum constants match by name. */
public final class Conversion {
  private final Schema from;
  private final Schema to;

  /** For each new field, the old one or -1, and what converts its bits. */
  private final int[] sources;

  private final LongUnaryOperator[] converters;

  /** Gives each schema's successor, or null to drop the component. */
  public interface Target {
    @Nullable Schema of(Schema stored);
  }

  private Conversion(Schema from, Schema to) {
    this.from = from;
    this.to = to;
    if (from.kind() == Kind.OBJECT && to.kind() == Kind.UNSTORED) {
      throw new SnapshotException(
          "%1$s was stored with a codec, and has none now. Call world.register(%1$s.class, codec) first."
              .formatted(from.name()));
    }
    if (from.kind() != to.kind() && !(from.kind().isObject() && to.kind().isObject())) {
      throw new SnapshotException(
          "%s was stored as %s, and is now %s. Give the new one another name."
              .formatted(from.name(), from.kind().description, to.kind().description));
    }
    sources = to.fields().stream().mapToInt(field -> from.indexOf(field.name())).toArray();
    converters = new LongUnaryOperator[sources.length];
    Arrays.setAll(converters, this::converter);
  }

  /** Returns the table in other schemas. The rows may share columns with the old ones. */
  public static Table convert(Table table, Target target) {
    Layout old = table.layout();
    if (old.schemas.stream().allMatch(schema -> schema.equals(target.of(schema)))) {
      return table;
    }
    Map<Integer, Conversion> kept = new TreeMap<>();
    List<Schema> schemas = new ArrayList<>();
    List<long[]> shared = new ArrayList<>();
    for (int slot = 0; slot < old.schemas.size(); slot++) {
      Schema to = target.of(old.schemas.get(slot));
      if (to != null) {
        Conversion conversion = new Conversion(old.schemas.get(slot), to);
        kept.put(slot, conversion);
        schemas.add(to);
        shared.add(
            to.kind() == Kind.SHARED
                ? conversion.packed(old.shared[slot], 0, 1)
                : Layout.NOT_SHARED);
      }
    }
    Layout layout = new Layout(schemas, shared.toArray(long[][]::new));
    return new Table(
        layout, table.blocks().stream().map(rows -> convert(rows, old, layout, kept)).toList());
  }

  private static Rows convert(Rows rows, Layout old, Layout layout, Map<Integer, Conversion> kept) {
    long[] changed = kept.keySet().stream().mapToLong(slot -> rows.changed[slot]).toArray();
    Rows result =
        new Rows(rows.size, rows.entities, layout.newColumns(rows.size), changed, rows.reshaped);
    int slot = 0;
    for (Map.Entry<Integer, Conversion> entry : kept.entrySet()) {
      entry.getValue().columns(rows, old.first[entry.getKey()], result, layout.first[slot++]);
    }
    return result;
  }

  private void columns(Rows source, int sourceFirst, Rows target, int first) {
    for (int i = 0; i < to.columns(); i++) {
      if (from.equals(to) || to.kind().isObject()) {
        target.columns[first + i] = source.columns[sourceFirst + i];
        continue;
      }
      for (int row = 0; row < source.size; row++) {
        if (to.kind() == Kind.VALUE) {
          long bits =
              sources[i] < 0 ? 0 : Columns.get(source.columns[sourceFirst + sources[i]], row);
          Columns.set(target.columns[first + i], row, converters[i].applyAsLong(bits));
        } else if (source.references(sourceFirst)[row] instanceof long[] buffer) {
          target.references(first)[row] = packed(buffer, 1, (int) buffer[0]);
        }
      }
    }
  }

  private long[] packed(long[] old, int header, int elements) {
    long[] values = Arrays.copyOf(old, header + elements * sources.length);
    for (int element = 0; element < elements; element++) {
      for (int i = 0; i < sources.length; i++) {
        long bits = sources[i] < 0 ? 0 : old[header + element * from.fields().size() + sources[i]];
        values[header + element * sources.length + i] = converters[i].applyAsLong(bits);
      }
    }
    return values;
  }

  private LongUnaryOperator converter(int index) {
    Field field = to.fields().get(index);
    if (sources[index] < 0) {
      return bits -> field.initial();
    }
    Field old = from.fields().get(sources[index]);
    if (old.kind() == FieldKind.ENUM && field.kind() == FieldKind.ENUM) {
      int[] ordinals = old.constants().stream().mapToInt(field.constants()::indexOf).toArray();
      return bits -> require(ordinals[(int) bits] >= 0, ordinals[(int) bits], old, field, bits);
    }
    if (old.kind() == field.kind()) {
      return bits -> bits;
    }
    return bits -> {
      double number = old.kind().toNumber(bits);
      long result = field.kind().toBits(number);
      boolean fits = field.kind().isFloating() || field.kind().toNumber(result) == number;
      return require(
          fits && old.kind().isNumber() && field.kind().isNumber(), result, old, field, bits);
    };
  }

  private long require(boolean fits, long result, Field old, Field field, long bits) {
    if (!fits) {
      throw new SnapshotException(
          "%s.%s holds the %s %s, which its new %s cannot hold. Make room for that value, or rename the field to start it afresh."
              .formatted(
                  to.name(),
                  field.name(),
                  old.kind().label(),
                  old.box(bits),
                  field.kind().label()));
    }
    return result;
  }
}
