package dev.bustle.entities.image;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Columns;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.store.Rows;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads one entity's values by name, for listings and differences. */
public final class Values {
  private Values() {}

  /** Returns each component's fields. A buffer's are "length", "[0].x" and so on. */
  public static Map<String, Map<String, Object>> of(Layout layout, Rows rows, int row) {
    Map<String, Map<String, Object>> components = new LinkedHashMap<>();
    for (int slot = 0; slot < layout.schemas.size(); slot++) {
      components.put(layout.schemas.get(slot).name(), of(layout, slot, rows, row));
    }
    return Collections.unmodifiableMap(components);
  }

  public static Map<String, Object> of(Layout layout, int slot, Rows rows, int row) {
    Schema schema = layout.schemas.get(slot);
    List<Field> fields = schema.fields();
    int first = layout.first[slot];
    Map<String, Object> values = new LinkedHashMap<>();
    if (schema.kind().isObject()) {
      values.put("value", requireNonNull(rows.references(first)[row]));
    } else if (schema.kind() == Kind.BUFFER) {
      long[] buffer = rows.references(first)[row] instanceof long[] words ? words : new long[1];
      values.put("length", (int) buffer[0]);
      for (int i = 0; i < buffer[0] * fields.size(); i++) {
        Field field = fields.get(i % fields.size());
        values.put("[" + i / fields.size() + "]." + field.name(), field.box(buffer[1 + i]));
      }
    } else {
      for (int i = 0; i < fields.size(); i++) {
        long bits =
            schema.kind() == Kind.SHARED
                ? layout.shared[slot][i]
                : Columns.get(rows.columns[first + i], row);
        values.put(fields.get(i).name(), fields.get(i).box(bits));
      }
    }
    return Collections.unmodifiableMap(values);
  }
}
