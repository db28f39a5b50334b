package dev.bustle.entities;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.store.LongList;
import dev.bustle.entities.view.Cells;
import dev.bustle.entities.view.ComponentClass;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records changes for the world to make later: at the end of the running group of systems, or in
 * {@link World#complete}. They are replayed in the order of a serial run, on any number of threads.
 * A command on an entity that is dead by then does nothing.
 *
 * <p>{@link #create} and {@link #instantiate} return a placeholder. This same object takes it as an
 * entity or as a field's value, and the replay puts the new entity in its place.
 */
public final class Commands {
  /** A record is an ordinal, an entity, and then what the operation needs. */
  enum Op {
    CREATE,
    INSTANTIATE,
    DESTROY,
    ADD,
    APPEND,
    SET,
    REMOVE,
    SET_PARENT
  }

  final LongList words = new LongList();
  final List<Object> references = new ArrayList<>();

  /** The words that a view has set. The other fields keep what the entity has. */
  final BitSet given = new BitSet(0);

  boolean closed;

  /** Set where the world's caller owns these commands, rather than a batch of a job. */
  private final @Nullable Gate gate;

  /** The generation of the placeholders, which tells them from those of other commands. */
  private final int serial;

  private final Cells cells = new Fields();
  private int placeholders;

  Commands(@Nullable Gate gate, int serial) {
    this.gate = gate;
    this.serial = serial;
  }

  /** Creates an entity with these components and buffers, and returns its placeholder. */
  public Entity create(Class<?>... components) {
    for (Class<?> declared : components) {
      Edits.requireAddable(declared, ComponentClass.of(declared).schema);
    }
    record(Op.CREATE, 0);
    references.add(components.clone());
    return new Entity(~placeholders++, serial);
  }

  /** Does as {@link World#instantiate}, and returns the placeholder of the copy's root. */
  public Entity instantiate(Entity prefab) {
    record(Op.INSTANTIATE, prefab.bits());
    return new Entity(~placeholders++, serial);
  }

  /** Destroys an entity and its descendants. */
  public void destroy(Entity entity) {
    record(Op.DESTROY, entity.bits());
  }

  /**
   * Adds a component if the entity lacks it, and sets those fields that are set on the returned
   * view. Reading any other field of that view gives its default.
   */
  public <T extends Component> T add(Entity entity, Class<T> type) {
    Edits.requireUnmanaged(type);
    return withFields(Op.ADD, entity, type);
  }

  /** Adds an element to an entity's buffer, which is added if missing, and returns a view of it. */
  public <T extends BufferElement> T append(Entity entity, Class<T> type) {
    return withFields(Op.APPEND, entity, type);
  }

  /** Adds or replaces a plain-object component. */
  public <T> void set(Entity entity, Class<T> type, T value) {
    Edits.requireObject(type, ComponentClass.of(type).schema, value);
    record(Op.SET, entity.bits());
    references.add(type);
    references.add(value);
  }

  /** Removes a component or a buffer, if the entity has it. */
  public void remove(Entity entity, Class<?> type) {
    Edits.requireUnmanaged(ComponentClass.of(type).type);
    record(Op.REMOVE, entity.bits());
    references.add(type);
  }

  /** Does as {@link World#setParent}. If the parent is dead by then, the child is destroyed too. */
  public void setParent(Entity child, Entity parent) {
    long above = requireOwn(parent.bits());
    record(Op.SET_PARENT, child.bits());
    words.add(above);
  }

  private <T> T withFields(Op op, Entity entity, Class<T> type) {
    ComponentClass component = ComponentClass.of(type);
    T view = type.cast(component.packed(cells, words.size() + 2));
    record(op, entity.bits());
    references.add(type);
    List<Field> fields = component.schema.fields();
    for (int i = 0; i < fields.size(); i++) {
      words.add(fields.get(i).initial());
    }
    return view;
  }

  @SuppressWarnings("EnumOrdinal") // Commands are never stored.
  private void record(Op op, long entity) {
    requireOpen();
    requireOwn(entity);
    words.add(op.ordinal());
    words.add(entity);
  }

  private void requireOpen() {
    if (gate != null) {
      gate.requireCaller("use the caller's commands");
    }
    if (closed) {
      throw new IllegalStateException(
          "These commands were kept past their query or their replay. Ask for new ones.");
    }
  }

  private long requireOwn(long entity) {
    if ((int) entity < 0 && ((int) (entity >>> 32) != serial || ~(int) entity >= placeholders)) {
      throw new IllegalArgumentException(
          "This placeholder was made by other commands. Use it only with those, before they replay.");
    }
    return entity;
  }

  private final class Fields implements Cells {
    @Override
    public long read(int index) {
      return words.get(index);
    }

    @Override
    public void write(int index, long bits) {
      requireOpen();
      words.set(index, bits);
      given.set(index);
    }

    @Override
    public void writeEntity(int index, long bits) {
      write(index, requireOwn(bits));
    }
  }
}
