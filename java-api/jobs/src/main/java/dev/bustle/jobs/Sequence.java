package dev.bustle.jobs;

import java.util.NoSuchElementException;
import java.util.function.Supplier;

/**
 * A list or a queue: a {@link Container} of primitives in order, which grows as needed. {@link
 * JobBuilder#scheduleParallel(Sequence, int, RangeJob)} loops over one that is still being filled.
 */
public abstract sealed class Sequence extends Container
    permits DoubleList, FloatList, IntSequence, LongSequence {
  final Growable elements;

  private final Supplier<Appended> newStage = Appended::new;

  private final class Appended extends Stage {
    final Growable added = elements.sibling();

    @Override
    void merge() {
      elements.appendAll(added.array, 0, added.end);
    }
  }

  Sequence(String name, Class<?> type) {
    super(name);
    elements = new Growable(name, type);
  }

  /** Returns the number of elements. */
  public final int size() {
    beforeRead();
    return elements.size();
  }

  /** Tells whether there are no elements. */
  public final boolean isEmpty() {
    return size() == 0;
  }

  /** Removes every element, and keeps the memory for reuse. */
  public final void clear() {
    beforeSerialWrite("clear");
    elements.first = 0;
    elements.end = 0;
  }

  /** Returns what the caller appends to. */
  final Growable tail() {
    Appended stage = stage(newStage);
    return stage == null ? elements : stage.added;
  }

  final void appendAll(Object source, int sourceLength, int offset, int count) {
    if (offset < 0 || count < 0 || count > sourceLength - offset) {
      throw new IndexOutOfBoundsException(
          "%s cannot add %s elements from offset %s of an array of %s."
              .formatted(this, count, offset, sourceLength));
    }
    tail().appendAll(source, offset, count);
  }

  final Object copy() {
    beforeRead();
    return elements.toArray();
  }

  /** Returns the array slot of the element at an index, which the caller is about to read. */
  final int slotToGet(int index) {
    if (Checks.ON) {
      beforeRead();
    }
    return slot(index);
  }

  final int slotToSet(int index) {
    beforeSet(index);
    return slot(index);
  }

  /** Removes the first element, and returns the slot where it can still be read. */
  final int takeFirst() {
    beforeRemove("removeFirst");
    return elements.first++;
  }

  final int takeLast() {
    beforeRemove("removeLast");
    return --elements.end;
  }

  private void beforeRemove(String method) {
    beforeSerialWrite(method);
    if (elements.size() == 0) {
      throw new NoSuchElementException(this + " is empty. Ask isEmpty() before " + method + "().");
    }
  }

  private int slot(int index) {
    if (index < 0 || index >= elements.size()) {
      throw new IndexOutOfBoundsException(
          this + " has a size of " + size() + ", and so no index " + index + ".");
    }
    return elements.first + index;
  }
}
