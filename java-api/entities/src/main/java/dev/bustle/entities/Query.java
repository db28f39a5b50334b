package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.LongList;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.Resource;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Picks entities by their components, and runs a lambda over them.
 *
 * <pre>{@code
 * var movers = world.query().write(Position.class).read(Velocity.class).without(Frozen.class);
 * movers.scheduleParallel((p, v) -> p.x(p.x() + v.x() * dt));
 * }</pre>
 *
 * <p>A query is immutable: each call returns a new one. Build it once and keep it. The calls that
 * say "adds an argument" give the lambda one more, up to eight. Each schedule call waits for the
 * world's earlier jobs that write what it uses, or use what it writes.
 *
 * <p>The order of the entities depends only on what has been done to the world. Use a query on the
 * world's thread, or inside a job that declared it with {@link #uses}.
 *
 * @param <Q> the query's own class, which knows the lambda's arguments
 */
public abstract sealed class Query<Q extends Query<Q>>
    permits Query0, Query1, Query2, Query3, Query4, Query5, Query6, Query7, Query8 {
  private static final int MAX_NESTED = 1_000;

  final Spec spec;
  private final Function<Spec, Q> constructor;

  Query(Spec spec, Function<Spec, Q> constructor) {
    this.spec = spec;
    this.constructor = constructor;
  }

  /** Adds an argument: a component that the entity must have, as a view that throws on a write. */
  public <T> Query<?> read(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: a component that the entity must have, to read and write. */
  public <T> Query<?> write(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: a component to read, or null where the entity lacks it. */
  public <T> Query<?> optional(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: a component to read and write, or null where the entity lacks it. */
  public <T> Query<?> writeOptional(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: a buffer that the entity must have, to read. */
  public <T extends BufferElement> Query<?> readBuffer(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: a buffer that the entity must have, to read and write. */
  public <T extends BufferElement> Query<?> writeBuffer(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: a way to read a component or a buffer on any entity. */
  public <T> Query<?> lookup(Class<T> type) {
    throw tooManyArguments();
  }

  /**
   * Adds an argument: a way to write a component on any entity. The query cannot run in parallel.
   */
  public <T> Query<?> writeLookup(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: a component that exactly one entity has, to read. */
  public <T> Query<?> singleton(Class<T> type) {
    throw tooManyArguments();
  }

  /** Adds an argument: the entity. */
  public Query<?> withEntity() {
    throw tooManyArguments();
  }

  /** Adds an argument: commands, through which the lambda makes structural changes. */
  public Query<?> withCommands() {
    throw tooManyArguments();
  }

  /** Keeps the entities that have all of these. */
  public final Q with(Class<?>... types) {
    return edited(copy -> copy.with.addAll(copy.types(types)));
  }

  /** Keeps the entities that have none of these. */
  public final Q without(Class<?>... types) {
    return edited(copy -> copy.without.addAll(copy.types(types)));
  }

  /** Keeps the entities that have at least one of these. */
  public final Q any(Class<?>... types) {
    return edited(copy -> copy.any.add(copy.types(types)));
  }

  /**
   * Keeps the entities that have all of these, in the chunks where one of them may have changed
   * since the running system last ran; outside a system, since the last update began. A query that
   * declares a write counts as a change, and so does a row that comes or goes.
   */
  public final Q changed(Class<?>... types) {
    return edited(
        copy -> {
          copy.with.addAll(copy.types(types));
          copy.changed.addAll(copy.types(types));
        });
  }

  /** Keeps the entities whose shared component passes a test, which runs once for each value. */
  public final <T extends SharedComponent> Q where(Class<T> type, Predicate<? super T> test) {
    requireNonNull(test, "test");
    return edited(
        copy -> {
          ComponentType shared = copy.world.registry.type(type);
          copy.with.add(shared);
          copy.where.add(new Spec.Where(shared, value -> test.test(type.cast(value))));
        });
  }

  /** Counts a component that is switched off as present, so that the lambda can switch it on. */
  public final Q includingDisabled() {
    return edited(copy -> copy.includesDisabled = true);
  }

  /** Lets the lambda run another query inside this one's job, by declaring all that it uses. */
  public final Q uses(Query<?> inner) {
    inner.requireOf(spec.world);
    if (spec.nested.size() + inner.spec.nested.size() >= MAX_NESTED) {
      throw new IllegalArgumentException(
          "A query can use %s others, with those that they use. Split its job."
              .formatted(MAX_NESTED));
    }
    return edited(
        copy -> {
          copy.reads.addAll(inner.spec.reads);
          copy.writes.addAll(inner.spec.writes);
          copy.nested.add(inner.spec);
          copy.nested.addAll(inner.spec.nested);
        });
  }

  /** Starts only once a job from outside the world has finished. */
  public final Q after(JobHandle... handles) {
    JobHandle all = JobHandle.combineDependencies(handles);
    return edited(copy -> copy.after = JobHandle.combineDependencies(copy.after, all));
  }

  /** Declares other data that the lambda reads. The world orders its own jobs by it too. */
  public final Q reads(Resource... resources) {
    return edited(copy -> Stream.of(resources).map(Resource::token).forEach(copy.reads::add));
  }

  /** Declares other data that the lambda writes. The world orders its own jobs by it too. */
  public final Q writes(Resource... resources) {
    return edited(copy -> Stream.of(resources).map(Resource::token).forEach(copy.writes::add));
  }

  /** Names the query's jobs in errors and traces. They are otherwise named after the system. */
  public final Q named(String name) {
    requireNonNull(name, "name");
    return edited(copy -> copy.name = name);
  }

  /** Runs on the caller, a chunk at a time. */
  public final void forEachChunk(Consumer<Chunk> body) {
    Pass.run(spec, Chunk.over(body));
  }

  /** Runs as one job, a chunk at a time. */
  public final JobHandle scheduleChunks(Consumer<Chunk> body) {
    return Pass.schedule(spec, Chunk.over(body), /* parallel= */ false);
  }

  /** Runs as a job whose chunks are shared among the threads. */
  public final JobHandle scheduleChunksParallel(Consumer<Chunk> body) {
    return Pass.schedule(spec, Chunk.over(body), /* parallel= */ true);
  }

  /** Counts the entities. */
  public final int count() {
    int[] count = {0};
    Pass.run(spec.filtersOnly(), Chunk.over(chunk -> count[0] += chunk.countIncluded()));
    return count[0];
  }

  /** Returns the entities as they are now, in the query's order. */
  public final List<Entity> entities() {
    LongList found = new LongList();
    Pass.run(spec.filtersOnly(), Chunk.over(chunk -> chunk.addIncludedTo(found)));
    return new EntityList(found.toArray());
  }

  final void requireOf(World world) {
    if (spec.world != world) {
      throw new IllegalArgumentException("That query is of another world. Build it on this one.");
    }
  }

  private Q edited(Consumer<Spec> edit) {
    return constructor.apply(spec.edited(edit));
  }

  private static IllegalStateException tooManyArguments() {
    return new IllegalStateException(
        "A query's lambda takes at most 8 arguments. Split the query, or filter with with(...).");
  }
}
