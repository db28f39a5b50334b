package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.LongList;
import dev.bustle.entities.store.Rows;
import dev.bustle.support.NearMiss;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Up to {@link #MAX_SIZE} entities of one archetype, and their raw columns. Use it for a loop too
 * big to inline, or for code that knows components only by name.
 *
 * <pre>{@code
 * movers.scheduleChunksParallel(chunk -> {
 *   float[] x = chunk.floats(Position.class, "x");
 *   float[] vx = chunk.floats(Velocity.class, "x");
 *   for (int row = 0; row < chunk.size(); row++) x[row] += vx[row] * dt;
 * });
 * }</pre>
 *
 * <p>It reaches only what its query declared, and lasts until the lambda returns. The arrays are
 * the world's own and may be longer than {@link #size}. Nothing can stop a write to one that was
 * declared as read, and such a write may race.
 */
public final class Chunk {
  /** The most rows in a chunk. */
  public static final int MAX_SIZE = Rows.MAX;

  final Batch batch;
  final Block block;
  private final int index;
  private final boolean @Nullable [] included;

  private Chunk(Batch batch, Block block, boolean @Nullable [] included) {
    this.batch = batch;
    this.block = block;
    this.included = included;
    index = batch.blockIndex;
  }

  static Visitor.OfWholeChunks over(Consumer<Chunk> body) {
    requireNonNull(body, "body");
    return (batch, block, from, to, included) -> body.accept(new Chunk(batch, block, included));
  }

  /** Returns the number of rows. */
  public int size() {
    return block.size;
  }

  /**
   * Returns how many rows the query's earlier chunks have, skipped ones too: a place to copy to.
   */
  public int firstIndex() {
    return batch.pass.firstIndex(index);
  }

  /** Tells whether the query wants a row. Only a {@link Switchable} component leaves any out. */
  public boolean includes(int row) {
    return included == null || included[requireRow(row)];
  }

  /** Returns a row's entity. */
  public Entity entity(int row) {
    return Entity.fromBits(block.entities[requireRow(row)]);
  }

  /**
   * Tells whether the chunk has a component that the query declared, as an optional one may not.
   */
  public boolean has(Class<?> type) {
    return block.archetype.has(parameter(type, true).type());
  }

  /** Returns the column of a float field. */
  public float[] floats(Class<?> type, String field) {
    return column(type, field, float[].class);
  }

  /** Returns the column of an int field. */
  public int[] ints(Class<?> type, String field) {
    return column(type, field, int[].class);
  }

  /**
   * Returns the column of any primitive field, such as {@code column(Wallet.class, "coins",
   * long[].class)}. An entity field is a {@code long[]} of {@link Entity#bits}.
   */
  public <A> A column(Class<?> type, String field, Class<A> array) {
    ComponentType component = present(type).type();
    int at = component.schema.indexOf(field);
    if (at < 0) {
      List<String> names = component.schema.fields().stream().map(Field::name).toList();
      throw new IllegalArgumentException(
          "%s has no field \"%s\". %s"
              .formatted(component.name(), field, NearMiss.remedy(field, names, "fields")));
    }
    FieldKind kind = component.schema.fields().get(at).kind();
    if (component.kind() != Kind.VALUE
        || kind == FieldKind.ENUM
        || type == Parent.class
        || type == Children.class) {
      throw new IllegalArgumentException(
          "%s.%s has no raw column. Use get(...) or buffer(...)."
              .formatted(component.name(), field));
    }
    if (array.getComponentType() != kind.storage) {
      throw new IllegalArgumentException(
          "%s.%s is not a column of %s. Ask for %s[]."
              .formatted(component.name(), field, array.getSimpleName(), kind.storage));
    }
    return array.cast(block.columns[block.first(component) + at]);
  }

  /** Returns a view of a row's component, which can write if the query declared that. */
  public <T> T get(int row, Class<T> type) {
    Spec.Parameter parameter = present(type);
    return type.cast(
        Arguments.view(parameter.type(), block, requireRow(row), parameter.role().writes()));
  }

  /** Returns a row's buffer. */
  public <T extends BufferElement> DynamicBuffer<T> buffer(int row, Class<T> type) {
    Spec.Parameter parameter = present(type);
    return new DynamicBuffer<T>(parameter.type().views(), parameter.role().writes(), null)
        .at(block.references(block.first(parameter.type())), requireRow(row));
  }

  /**
   * Returns what the query declared with {@code lookup}, {@code writeLookup} or {@code singleton}.
   */
  public <T> ComponentLookup<T> lookup(Class<T> type) {
    Spec.Parameter parameter = parameter(type, false);
    return new ComponentLookup<>(batch, parameter.type(), parameter.role().writes());
  }

  /** Returns the commands that the query declared with {@code withCommands}. */
  public Commands commands() {
    batch.requireOpen();
    if (!batch.pass.spec.has(Role.COMMANDS)) {
      throw new IllegalStateException("This query has no commands. Add withCommands() to it.");
    }
    return batch.commands();
  }

  int countIncluded() {
    return included == null
        ? size()
        : (int) IntStream.range(0, size()).filter(this::includes).count();
  }

  void addIncludedTo(LongList entities) {
    for (int row = 0; row < block.size; row++) {
      if (includes(row)) {
        entities.add(block.entities[row]);
      }
    }
  }

  private int requireRow(int row) {
    batch.requireOpen();
    return Objects.checkIndex(row, block.size);
  }

  private Spec.Parameter present(Class<?> type) {
    Spec.Parameter parameter = parameter(type, true);
    if (!block.archetype.has(parameter.type())) {
      throw new IllegalArgumentException(
          "This chunk lacks the optional %s. Ask has(...) first."
              .formatted(parameter.type().name()));
    }
    return parameter;
  }

  private Spec.Parameter parameter(Class<?> type, boolean own) {
    batch.requireOpen();
    for (Spec.Parameter parameter : batch.pass.spec.parameters) {
      ComponentType declared = parameter.typeOrNull();
      if (declared != null && parameter.role().isOwn() == own && declared.views().type == type) {
        return parameter;
      }
    }
    throw new IllegalArgumentException(
        "This query did not declare %s. Add it with %s."
            .formatted(type.getSimpleName(), own ? "read(...) or write(...)" : "lookup(...)"));
  }
}
