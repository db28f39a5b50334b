package dev.bustle.entities.schema;

import java.util.Arrays;
import java.util.List;

/**
 * The shape of a component. It refers to no class, so data can outlive the code that declared it.
 *
 * @param fields ordered by name
 * @param switchField the index of the field that switches the component on, or -1
 */
public record Schema(String name, Kind kind, List<Field> fields, int switchField) {
  public static final int MAX_FIELDS = 255;
  public static final int MAX_NAME = 1000;

  /** The most elements in one entity's buffer. */
  public static final int MAX_ELEMENTS = 1 << 22;

  public static Schema ofObject(String name, Kind kind) {
    return new Schema(name, kind, List.of(), -1);
  }

  public int columns() {
    return kind == Kind.VALUE ? fields.size() : kind == Kind.SHARED ? 0 : 1;
  }

  public int indexOf(String field) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name().equals(field)) {
        return i;
      }
    }
    return -1;
  }

  public long[] initialValues() {
    long[] values = new long[fields.size()];
    Arrays.setAll(values, i -> fields.get(i).initial());
    return values;
  }
}
