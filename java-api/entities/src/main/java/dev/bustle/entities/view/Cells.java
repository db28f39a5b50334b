package dev.bustle.entities.view;

/** Values that lie side by side as bits: in a buffer, a command or a shared component. */
public interface Cells {
  long read(int index);

  void write(int index, long bits);

  default void writeEntity(int index, long bits) {
    write(index, requireCreated(bits));
  }

  static long requireCreated(long entity) {
    if ((int) entity < 0) {
      throw new IllegalArgumentException(
          "This entity is a placeholder, which only the commands that made it understand. Store it with commands.add(...) or commands.append(...).");
    }
    return entity;
  }
}
