package dev.bustle.entities.store;

import dev.bustle.entities.Codec;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.view.Cells;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.entities.view.Lease;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import java.util.ArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A component as one world knows it. Its data stays while its class comes and goes. */
public final class ComponentType implements Lease.Owner {
  public final ResourceToken token;
  public final ArrayList<Watch> watches = new ArrayList<>();
  public Schema schema;
  public @Nullable ComponentClass bound;
  public @Nullable Codec<Object> codec;

  final int id;
  Archetypes.@Nullable Holders holders;
  private final Consumer<ResourceToken> awaitJobs;

  ComponentType(int id, Schema schema, Consumer<ResourceToken> awaitJobs) {
    this.id = id;
    this.schema = schema;
    this.awaitJobs = awaitJobs;
    token = Resource.of(schema.name());
  }

  @Override
  public String name() {
    return schema.name();
  }

  @Override
  public void awaitJobs() {
    awaitJobs.accept(token);
  }

  public Kind kind() {
    return schema.kind();
  }

  public boolean isBoundTo(Class<?> declared) {
    return bound != null && bound.type == declared;
  }

  public ComponentClass views() {
    if (bound == null) {
      throw new IllegalStateException(
          "The class of %s has been unregistered. Register its successor first.".formatted(name()));
    }
    return bound;
  }

  /** Returns a read-only view of a shared value. */
  public Object sharedView(long[] values) {
    return views().packed(new SharedCells(name(), values, false), 0);
  }

  /** Returns a copy of a shared value, as the editor leaves it. */
  public long[] edited(long[] values, Consumer<Object> editor) {
    long[] draft = values.clone();
    editor.accept(views().packed(new SharedCells(name(), draft, true), 0));
    return draft.clone();
  }

  private static final class SharedCells implements Cells {
    private final String name;
    private final long[] values;
    private final boolean writable;

    SharedCells(String name, long[] values, boolean writable) {
      this.name = name;
      this.values = values;
      this.writable = writable;
    }

    @Override
    public long read(int index) {
      return values[index];
    }

    @Override
    public void write(int index, long bits) {
      if (!writable) {
        throw new IllegalStateException(
            name + " is shared, so its view is read-only. Use world.setShared or commands.add.");
      }
      values[index] = bits;
    }
  }
}
