package dev.bustle.entities.store;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets one value of a row: from another row, or with no source to {@code initial}. */
record Step(
    Class<?> storage,
    Row target,
    int column,
    @Nullable Row source,
    int sourceColumn,
    long initial) {
  /** The rows that a {@link RowCopier} is given. */
  enum Row {
    LEFT,
    TAKEN,
    LAST
  }

  static List<Step> initialising(Layout layout) {
    return IntStream.range(0, layout.storage.length).mapToObj(i -> initial(layout, i)).toList();
  }

  /** Fills the taken row from the left one, and with defaults for what that lacks. */
  static List<Step> copying(Archetype source, Archetype target) {
    Layout layout = target.layout;
    Stream.Builder<Step> steps = Stream.builder();
    for (int slot = 0; slot < target.types.length; slot++) {
      int known = source.slotOf(target.types[slot]);
      for (int i = layout.first[slot]; i < layout.first[slot + 1]; i++) {
        int from = known < 0 ? -1 : source.layout.first[known] + i - layout.first[slot];
        steps.add(
            from < 0
                ? initial(layout, i)
                : new Step(layout.storage[i], Row.TAKEN, i, Row.LEFT, from, 0));
      }
    }
    return steps.build().toList();
  }

  /** Fills the left row from the last, which then lets go of its objects. */
  static List<Step> closingGap(Layout layout) {
    return Stream.concat(
            IntStream.range(0, layout.storage.length)
                .mapToObj(i -> new Step(layout.storage[i], Row.LEFT, i, Row.LAST, i, 0)),
            IntStream.of(layout.referenceColumns)
                .mapToObj(i -> new Step(Object.class, Row.LAST, i, null, i, 0)))
        .toList();
  }

  /** Does both, a column of the source at a time, while that column is in a register. */
  static List<Step> moving(Archetype source, Archetype target) {
    return Stream.concat(copying(source, target).stream(), closingGap(source.layout).stream())
        .sorted(Comparator.comparingInt(Step::sourceColumn))
        .toList();
  }

  private static Step initial(Layout layout, int column) {
    return new Step(layout.storage[column], Row.TAKEN, column, null, -1, layout.initial[column]);
  }
}
