package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.Layout;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.entities.view.Cursor;
import org.jspecify.annotations.Nullable;

/** The cursors that give a lambda its arguments in one batch. */
final class Arguments {
  private static final Object[] NOTHING = {};

  final Cursor[] cursors;
  final int[] first;
  Object[] columns = NOTHING;

  private final Spec spec;

  /** A cursor that is aimed at each chunk in turn, where a generated one is opened afresh. */
  private abstract static class Reused extends Cursor {
    abstract void aim(Block block);
  }

  Arguments(Batch batch) {
    spec = batch.pass.spec;
    first = new int[spec.parameters.size()];
    cursors = new Cursor[first.length];
    for (int i = 0; i < cursors.length; i++) {
      cursors[i] = cursor(batch, spec.parameters.get(i));
    }
  }

  /** Returns a row's component, of any kind but a buffer. */
  static Object view(ComponentType type, Block block, int row, boolean writable) {
    int slot = block.archetype.slotOf(type);
    int column = block.archetype.layout.first[slot];
    return switch (type.kind()) {
      case VALUE ->
          requireNonNull(
              type.views().cursor(writable).openCursor(block.columns, column).moveCursor(row));
      case SHARED -> type.sharedView(block.archetype.layout.shared[slot]);
      case BUFFER -> throw Edits.isBuffer(type.name());
      case OBJECT, UNSTORED ->
          type.views().type.cast(requireNonNull(block.references(column)[row]));
    };
  }

  void aim(Block block) {
    columns = block.columns;
    for (int i = 0; i < cursors.length; i++) {
      if (cursors[i] instanceof Reused reused) {
        reused.aim(block);
      } else if (spec.parameters.get(i).role().isRequired()) {
        first[i] = block.first(spec.parameters.get(i).type());
      }
    }
  }

  private Cursor cursor(Batch batch, Spec.Parameter parameter) {
    boolean writes = parameter.role().writes();
    return switch (parameter.role()) {
      case READ, WRITE -> component(parameter.type(), writes);
      case OPTIONAL, WRITE_OPTIONAL ->
          new Maybe(spec.selection, parameter.type(), component(parameter.type(), writes));
      case READ_BUFFER, WRITE_BUFFER -> new Buffers(parameter.type(), writes);
      case LOOKUP, WRITE_LOOKUP ->
          new Constant(new ComponentLookup<>(batch, parameter.type(), writes));
      case SINGLETON -> new Constant(batch.singleton(parameter.type()));
      case ENTITY -> new Entities();
      case COMMANDS -> new Constant(batch.commands());
    };
  }

  private static Cursor component(ComponentType type, boolean writes) {
    ComponentClass views = type.views();
    return type.kind() == Kind.VALUE
        ? views.cursor(writes)
        : type.kind() == Kind.SHARED ? new Shared(type) : new References(type);
  }

  private static final class Constant extends Cursor {
    private final Object value;

    Constant(Object value) {
      this.value = value;
    }

    @Override
    public Object moveCursor(int row) {
      return value;
    }
  }

  private static final class Entities extends Reused {
    private long[] entities = Layout.NOT_SHARED;

    @Override
    void aim(Block block) {
      entities = block.entities;
    }

    @Override
    public Object moveCursor(int row) {
      return Entity.fromBits(entities[row]);
    }
  }

  private static final class Shared extends Reused {
    private final ComponentType type;
    private @Nullable Object view;

    Shared(ComponentType type) {
      this.type = type;
    }

    @Override
    void aim(Block block) {
      view = view(type, block, 0, false);
    }

    @Override
    public @Nullable Object moveCursor(int row) {
      return view;
    }
  }

  private static final class References extends Reused {
    private final ComponentType type;
    private @Nullable Object[] column = NOTHING;

    References(ComponentType type) {
      this.type = type;
    }

    @Override
    void aim(Block block) {
      column = block.references(block.first(type));
    }

    @Override
    public @Nullable Object moveCursor(int row) {
      return column[row];
    }
  }

  private static final class Buffers extends Reused {
    private final ComponentType type;
    private final DynamicBuffer<?> buffer;

    Buffers(ComponentType type, boolean writable) {
      this.type = type;
      buffer = new DynamicBuffer<>(type.views(), writable, null);
    }

    @Override
    void aim(Block block) {
      buffer.column = block.references(block.first(type));
    }

    @Override
    public Object moveCursor(int row) {
      buffer.row = row;
      return buffer;
    }

    @Override
    public void closeCursor() {
      buffer.row = -1;
    }
  }

  private static final class Maybe extends Reused {
    private final Selection selection;
    private final ComponentType type;
    private final Cursor prototype;
    private @Nullable Cursor open;
    private boolean @Nullable [] switches;

    Maybe(Selection selection, ComponentType type, Cursor prototype) {
      this.selection = selection;
      this.type = type;
      this.prototype = prototype;
    }

    @Override
    void aim(Block block) {
      switches = selection.switches(block, type);
      open =
          block.archetype.has(type) ? prototype.openCursor(block.columns, block.first(type)) : null;
      if (open instanceof Reused reused) {
        reused.aim(block);
      }
    }

    @Override
    public @Nullable Object moveCursor(int row) {
      return open == null || (switches != null && !switches[row]) ? null : open.moveCursor(row);
    }

    @Override
    public void closeCursor() {
      if (open != null) {
        open.closeCursor();
      }
    }
  }
}
