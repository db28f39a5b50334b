package dev.bustle.entities;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.view.Cells;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.entities.view.Lease;
import dev.bustle.entities.view.RowView;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * One entity's list of elements. It lasts as a view does: in a query until the lambda returns, and
 * from the world until the next structural change. An element's view stands for its index.
 */
public final class DynamicBuffer<T extends BufferElement> implements Iterable<T> {
  private static final int KEPT_VIEWS = 256;
  private static final Object[] NOTHING = {};

  private final ComponentClass element;
  private final int stride;
  private final boolean writable;
  private final @Nullable Lease lease;
  private final long structure;
  private @Nullable Cells cells;

  /** A query moves one buffer from row to row, so these spare it garbage for each element. */
  private @Nullable Object[] views = NOTHING;

  @Nullable Object[] column = NOTHING;
  int row = -1;

  DynamicBuffer(ComponentClass element, boolean writable, @Nullable Lease lease) {
    this.element = element;
    this.writable = writable;
    this.lease = lease;
    structure = lease == null ? 0 : lease.now();
    stride = element.schema.fields().size();
  }

  DynamicBuffer<T> at(@Nullable Object[] column, int row) {
    this.column = column;
    this.row = row;
    return this;
  }

  /** Returns the number of elements. */
  public int size() {
    long[] words = words();
    return words == null ? 0 : (int) words[0];
  }

  /** Tells whether there are no elements. */
  public boolean isEmpty() {
    return size() == 0;
  }

  /** Returns a view of an element. */
  @SuppressWarnings("unchecked")
  public T get(int index) {
    holding(index);
    Object view = index < views.length ? views[index] : null;
    return (T) (view != null ? view : newView(index));
  }

  /** Adds an element with its fields at their defaults, and returns a view of it. */
  public T add() {
    beforeWrite();
    return get(append(column, row, element.schema));
  }

  /** Removes an element, and moves the later ones down. */
  public void remove(int index) {
    beforeWrite();
    long[] words = holding(index);
    int later = (int) --words[0] - index;
    System.arraycopy(words, 1 + (index + 1) * stride, words, 1 + index * stride, later * stride);
  }

  /** Removes every element, and keeps their room. */
  public void clear() {
    beforeWrite();
    long[] words = words();
    if (words != null) {
      words[0] = 0;
    }
  }

  /**
   * Copies the fields of as many elements as fit, where every field is a long. An element's fields
   * come in the order of their names.
   *
   * @return how many longs the whole buffer holds
   */
  public int copyBitsTo(long[] target) {
    requireOnlyLongs();
    long[] words = words();
    if (words == null) {
      return 0;
    }
    int length = (int) words[0] * stride;
    System.arraycopy(words, 1, target, 0, Math.min(length, target.length));
    return length;
  }

  /** Replaces the elements with these fields, laid out as {@link #copyBitsTo} has them. */
  public void setBits(long[] source) {
    requireOnlyLongs();
    beforeWrite();
    int size = stride == 1 ? source.length : source.length / stride;
    if (size * stride != source.length || size > Schema.MAX_ELEMENTS) {
      throw new IllegalArgumentException(
          "%s longs cannot fill a buffer of %s. Give %s for each of at most %s elements."
              .formatted(source.length, element.schema.name(), stride, Schema.MAX_ELEMENTS));
    }
    long[] words = words();
    if (words == null || words.length <= source.length) {
      words = new long[1 + source.length];
      column[row] = words;
    }
    words[0] = size;
    System.arraycopy(source, 0, words, 1, source.length);
  }

  @Override
  public Iterator<T> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size();
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return get(next++);
      }
    };
  }

  /** Adds an element to a row's buffer, and returns its index. */
  static int append(@Nullable Object[] column, int row, Schema schema) {
    List<Field> fields = schema.fields();
    long[] words = column[row] instanceof long[] old ? old : new long[1 + 2 * fields.size()];
    int size = (int) words[0];
    if (size == Schema.MAX_ELEMENTS) {
      throw new IllegalStateException(
          "A buffer of %s holds at most %s elements. Clear it once they are used."
              .formatted(schema.name(), size));
    }
    if (1 + (size + 1) * fields.size() > words.length) {
      words = Arrays.copyOf(words, 1 + Math.min(2 * size + 1, Schema.MAX_ELEMENTS) * fields.size());
    }
    for (int i = 0; i < fields.size(); i++) {
      words[1 + size * fields.size() + i] = fields.get(i).initial();
    }
    words[0]++;
    column[row] = words;
    return size;
  }

  private long @Nullable [] words() {
    if (lease != null) {
      lease.beforeRead(structure);
    }
    if (row < 0) {
      throw RowView.viewIsClosed(element.schema.name());
    }
    return (long[]) column[row];
  }

  private long[] holding(int index) {
    long[] words = words();
    if (words == null || index < 0 || index >= words[0]) {
      throw new IndexOutOfBoundsException(
          "This buffer of %s has %s elements, and so no index %s."
              .formatted(element.schema.name(), size(), index));
    }
    return words;
  }

  private void requireOnlyLongs() {
    if (!element.hasOnlyLongs) {
      throw new IllegalStateException(
          element.schema.name() + " is not made of long fields alone. Use get(...) and add().");
    }
  }

  private void beforeWrite() {
    if (!writable) {
      throw RowView.viewIsReadOnly(element.schema.name());
    }
    words();
    if (lease != null) {
      lease.beforeWrite(structure);
    }
  }

  private Object newView(int index) {
    if (cells == null) {
      cells = new Elements();
    }
    Object view = element.packed(cells, index * stride);
    if (index < KEPT_VIEWS) {
      views = index < views.length ? views : Arrays.copyOf(views, 2 * index + 2);
      views[index] = view;
    }
    return view;
  }

  private final class Elements implements Cells {
    @Override
    public long read(int index) {
      return holding(index / stride)[1 + index];
    }

    @Override
    public void write(int index, long bits) {
      beforeWrite();
      holding(index / stride)[1 + index] = bits;
    }
  }
}
