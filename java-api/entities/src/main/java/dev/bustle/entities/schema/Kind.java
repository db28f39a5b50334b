package dev.bustle.entities.schema;

/** How a component is stored. Files store these names. */
public enum Kind {
  /** A column for each field. */
  VALUE("a Component"),
  /** One value for the whole archetype. */
  SHARED("a SharedComponent"),
  /** A column of {@code long[]}: the length, then each element's fields. Null is empty. */
  BUFFER("a BufferElement"),
  /** A column of objects that have a codec. */
  OBJECT("a plain object with a codec"),
  /** A column of objects that files and hashes leave out. */
  UNSTORED("a plain object");

  public final String description;

  Kind(String description) {
    this.description = description;
  }

  public boolean isObject() {
    return this == OBJECT || this == UNSTORED;
  }
}
