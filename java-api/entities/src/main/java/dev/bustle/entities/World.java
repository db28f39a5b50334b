package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Hierarchy;
import dev.bustle.entities.store.Instances;
import dev.bustle.entities.store.LongList;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.store.Streak;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import java.lang.invoke.MethodHandles;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Entities, their components, and the systems that run over them.
 *
 * <pre>{@code
 * try (JobSystem jobs = JobSystem.create(); World world = World.create(jobs)) {
 *   Entity e = world.create(Position.class, Velocity.class);
 *   world.get(e, Velocity.class).x(2);
 *   var movers = world.query().write(Position.class).read(Velocity.class);
 *   world.addSystem("move", tick -> {
 *     float dt = tick.deltaTime();
 *     movers.scheduleParallel((p, v) -> p.x(p.x() + v.x() * dt));
 *   });
 *   world.update(1 / 60f);
 * }
 * }</pre>
 *
 * <p>One thread at a time uses a world; its jobs reach it only through their queries. A
 * <em>structural change</em> creates or destroys an entity, or alters which components it has. It
 * first completes the world's jobs, ends every view, and is refused inside a query, which uses
 * {@link Commands} instead. A call on a dead entity throws {@link IllegalArgumentException}, and a
 * call that throws leaves the world as it was.
 */
public final class World implements AutoCloseable {
  /** The most entities in a world. */
  public static final int MAX_ENTITIES = EntityTable.MAX_ENTITIES;

  final Gate gate = new Gate();
  final Store store = new Store(gate::awaitUsers);
  final Registry registry = new Registry(store, gate);
  final Edits edits = new Edits(store, registry);
  final CommandQueue commandQueue = new CommandQueue(this);
  final Systems systems = new Systems(this);

  /** The direction of the last large parallel {@link Pass}, on which no result depends. */
  boolean wentForwards;

  private final Streak streak = store.streak;
  private final Lifecycle lifecycle = new Lifecycle(this);
  private final Snapshots snapshots = new Snapshots(this);
  private final Listings listings = new Listings(store);
  private final JobSystem jobs;
  private @Nullable Transforms transforms;

  private World(JobSystem jobs) {
    this.jobs = jobs;
  }

  /** Creates an empty world. Any number may share a job system. */
  public static World create(JobSystem jobs) {
    return new World(requireNonNull(jobs, "jobs"));
  }

  /** Creates an entity with these components and buffers, their fields at their defaults. */
  public Entity create(Class<?>... components) {
    gate.beforeChange("create an entity");
    return Entity.fromBits(store.create(edits.archetypeOf(components)));
  }

  /** Creates many such entities, far faster than one by one. */
  public List<Entity> create(int count, Class<?>... components) {
    gate.beforeChange("create entities");
    return new EntityList(store.create(edits.archetypeOf(components), count));
  }

  /**
   * Copies an entity and its descendants, without the {@link Prefab} tag, and returns the new root.
   * An entity field that points into the tree points into the copy. Plain objects are copied by
   * their codec, and shared if they have none.
   */
  public Entity instantiate(Entity prefab) {
    return instantiate(prefab, 1).get(0);
  }

  /** Makes many copies, and returns their roots. */
  public List<Entity> instantiate(Entity prefab, int count) {
    return new EntityList(Instances.create(store, changing(prefab, "instantiate a prefab"), count));
  }

  /** Destroys an entity and its descendants. */
  public void destroy(Entity entity) {
    gate.beforeChange("destroy an entity");
    int location = Edits.locate(store, entity);
    store.destroy(entity.bits(), location);
  }

  /** Destroys these entities, which must all be alive, and their descendants. */
  public void destroy(Collection<Entity> entities) {
    gate.beforeChange("destroy entities");
    edits.destroyAll(entities);
  }

  /** Destroys what a query picks, and their descendants. Whole chunks go at once. */
  public void destroy(Query<?> query) {
    query.requireOf(this);
    gate.beforeChange("destroy entities");
    edits.destroyAll(query);
  }

  /** Tells whether an entity exists. Jobs may ask too. */
  public boolean isAlive(Entity entity) {
    return store.table.locate(entity.bits()) >= 0;
  }

  /** Returns the number of entities, prefabs included. */
  public int size() {
    return store.table.size();
  }

  /** Tells whether an entity is alive and has a component or a buffer, switched on or off. */
  public boolean has(Entity entity, Class<?> type) {
    gate.requireCaller("call has(...)");
    ComponentType component = registry.type(type);
    return isAlive(entity) && store.blockOf(entity.bits()).archetype.has(component);
  }

  /**
   * Returns a view of a component, or a plain object, once the jobs that use it have completed. The
   * view throws after the next structural change.
   *
   * @throws IllegalArgumentException if the entity lacks the component
   */
  @SuppressWarnings("unchecked")
  public <T> T get(Entity entity, Class<T> type) {
    gate.requireCaller("call get(...)");
    ComponentType component = registry.type(type);
    int location = Edits.locate(store, entity);
    gate.awaitUsers(component.token);
    return (T) edits.view(location, component);
  }

  /** Returns an entity's buffer, on the same terms as {@link #get}. */
  public <T extends BufferElement> DynamicBuffer<T> buffer(Entity entity, Class<T> type) {
    gate.requireCaller("call buffer(...)");
    return edits.buffer(entity, registry.type(type));
  }

  /** Returns the component that exactly one entity has, on the same terms as {@link #get}. */
  public <T> T singleton(Class<T> type) {
    gate.requireCaller("call singleton(...)");
    return get(Entity.fromBits(store.singleton(registry.type(type))), type);
  }

  /** Adds a component if the entity lacks it, and returns its view. */
  @SuppressWarnings("unchecked")
  public <T extends Component> T add(Entity entity, Class<T> type) {
    gate.beforeChange("add a component");
    long bits = Edits.bitsOf(entity);
    Object view = streak.add(bits, type);
    return (T) (view != null ? view : edits.add(bits, type));
  }

  /** Adds an empty buffer if the entity lacks one, and returns the buffer. */
  public <T extends BufferElement> DynamicBuffer<T> addBuffer(Entity entity, Class<T> type) {
    edits.setPresent(changing(entity, "add a buffer"), registry.type(type), true);
    return buffer(entity, type);
  }

  /**
   * Adds or replaces a plain Java object as a component, such as a sprite. Unless its class has a
   * {@link Codec}, it is left out of files and hashes, and snapshots keep it by reference.
   */
  public <T> void set(Entity entity, Class<T> type, T value) {
    long bits = changing(entity, "set an object");
    Edits.requireObject(type, ComponentClass.of(type).schema, value);
    edits.setObject(bits, registry.type(type), value);
  }

  /**
   * Changes a shared component, or adds it, as in {@code setShared(e, Team.class, t -> t.id(2))}.
   */
  public <T extends SharedComponent> void setShared(
      Entity entity, Class<T> type, Consumer<T> edit) {
    long bits = changing(entity, "set a shared component");
    ComponentType shared = registry.type(type);
    long[] values = edits.editedShared(bits, shared, view -> edit.accept(type.cast(view)));
    store.set(changing(entity, "set a shared component"), shared, true);
    store.setShared(bits, shared, values);
  }

  /** Removes a component or a buffer, and tells whether the entity had it. */
  public boolean remove(Entity entity, Class<?> type) {
    gate.beforeChange("remove a component");
    long bits = Edits.bitsOf(entity);
    return streak.remove(bits, type) || edits.setPresent(bits, type, false);
  }

  /** Makes an entity the last child of another, or a root again with {@link Entity#NONE}. */
  public void setParent(Entity child, Entity parent) {
    String action = "set a parent";
    Hierarchy.setParent(
        store, changing(child, action), parent.isNone() ? 0 : changing(parent, action));
  }

  /** Returns an entity's parent, or {@link Entity#NONE}. Jobs may ask too. */
  public Entity parent(Entity child) {
    Edits.locate(store, child);
    return Entity.fromBits(Hierarchy.link(store, child.bits(), store.parent, Hierarchy.PARENT));
  }

  /** Returns an entity's children, in the order that they were added. Jobs may ask too. */
  public List<Entity> children(Entity parent) {
    Edits.locate(store, parent);
    LongList children = new LongList();
    Hierarchy.addChildren(store, parent.bits(), children);
    return new EntityList(children.toArray());
  }

  /**
   * Sets every {@link WorldTransform} in a job, for a system that needs them before the update
   * ends.
   */
  public JobHandle scheduleTransforms() {
    gate.requireCaller("schedule a job");
    if (transforms == null) {
      transforms = new Transforms(this);
    }
    return transforms.schedule();
  }

  /** Starts a query, which so far picks every entity that is not a prefab. */
  public Query0 query() {
    return new Query0(new Spec(this));
  }

  /** Returns commands for the caller, which replay after those of the jobs scheduled so far. */
  public Commands commands() {
    gate.requireCaller("use the caller's commands");
    return commandQueue.forCaller();
  }

  /** Adds a system; see {@link SystemGroup#addSystem}. */
  public SystemHandle addSystem(String name, EntitySystem system) {
    return systems.root.addSystem(name, system);
  }

  /** Adds a group of systems. */
  public SystemGroup addGroup(String name) {
    return systems.root.addGroup(name);
  }

  /** Adds a group with a fixed step; see {@link SystemGroup#addFixedStepGroup}. */
  public SystemGroup addFixedStepGroup(String name, float seconds) {
    return systems.root.addFixedStepGroup(name, seconds);
  }

  /** Returns the system or group of that name. */
  public SystemHandle system(String name) {
    return systems.named(name);
  }

  /**
   * Runs every system, then passes transforms down. It returns with all jobs completed and all
   * commands replayed, even when it throws what a system or a job threw.
   */
  public void update(float deltaTime) {
    lifecycle.update(deltaTime);
  }

  /** Completes the world's jobs, and replays the commands of all that did not fail. */
  public void complete() {
    lifecycle.complete();
  }

  /**
   * Makes other work a job of the world, as in {@code schedule(crowd, after -> crowd.schedule(dt,
   * after))}. It follows the world's jobs that use the resource, and later ones follow it.
   *
   * @param work takes what it must wait for, schedules, and returns its handle
   */
  public JobHandle schedule(Resource written, UnaryOperator<JobHandle> work) {
    gate.beforeSchedule();
    List<ResourceToken> writes = List.of(written.token());
    JobHandle handle = work.apply(gate.dependencies.before(List.of(), writes));
    gate.dependencies.add(
        requireNonNull(handle, "The work must return its handle."), List.of(), writes);
    return handle;
  }

  /** Returns the job system. */
  public JobSystem jobs() {
    return jobs;
  }

  /** Returns how many updates have begun. */
  public long ticks() {
    return systems.ticks;
  }

  /** Returns the seconds that those updates cover. */
  public double time() {
    return systems.time;
  }

  /** Calls {@link #complete}, and copies the whole state. A system cannot call it. */
  public Snapshot snapshot() {
    lifecycle.settle("take a snapshot");
    return snapshots.take();
  }

  /**
   * Goes back to a snapshot, after which the run repeats bit for bit. Components match by name, and
   * so do their fields: a new one gets its default, and a lost one is dropped. A component whose
   * class the world has yet to meet keeps its data until then.
   *
   * @throws SnapshotException if a value does not fit its field, or the attachments differ
   */
  public void restore(Snapshot snapshot) {
    requireNonNull(snapshot, "snapshot");
    lifecycle.settle("restore a snapshot");
    snapshots.restore(snapshot);
  }

  /**
   * Calls {@link #complete}, and hashes every id, name and value, the ids to come, the clocks and
   * attached state. It is the same on any number of threads and any JDK.
   */
  public long hash() {
    lifecycle.settle("hash the world");
    return snapshots.hash();
  }

  /** Names the first entity and field that differ; see {@link Snapshot#firstDifference}. */
  public Optional<Difference> firstDifference(World other) {
    return snapshot().firstDifference(other.snapshot());
  }

  /** Makes outside state a part of snapshots and hashes, under a name that files keep. */
  public void attach(String name, Attachment<?> state) {
    gate.requireCaller("attach state");
    snapshots.attach(name, state);
  }

  /** Undoes {@link #attach}, and tells whether there was state of that name. */
  public boolean detach(String name) {
    gate.requireCaller("detach state");
    return snapshots.detach(name);
  }

  /**
   * Introduces components, which their first use otherwise does. A class from another class loader
   * replaces the one of its name, and the data is converted as in {@link #restore}.
   */
  public void register(Class<?>... components) {
    complete();
    Stream.of(components).forEach(type -> registry.register(type, null));
  }

  /**
   * Introduces components that are not public or not exported, given a lookup from their module.
   */
  public void register(MethodHandles.Lookup lookup, Class<?>... components) {
    Stream.of(components).forEach(type -> ComponentClass.of(type).admit(lookup));
    register(components);
  }

  /** Gives a plain-object component a codec, which puts it into files and hashes. */
  @SuppressWarnings("unchecked") // The codec is only ever given values of that class.
  public <T> void register(Class<T> type, Codec<T> codec) {
    complete();
    registry.register(type, (Codec<Object>) requireNonNull(codec, "codec"));
  }

  /**
   * Lets go of a class loader's components and codecs. Their data stays, for the next class of each
   * name, but plain objects with no codec are removed. Remove the loader's systems and attachments
   * too, and it can be collected.
   */
  public void unregister(ClassLoader loader) {
    complete();
    registry.unregister(requireNonNull(loader, "loader"));
  }

  /** Finds a component by its name, to query it and reach its columns through {@link Chunk}. */
  public ComponentInfo component(String name) {
    gate.requireCaller("find a component");
    return Listings.component(registry.named(name));
  }

  /** Lists the archetypes that have entities, in the order that queries visit them. */
  public List<ArchetypeInfo> archetypes() {
    return listings.archetypes();
  }

  /** Lists one entity's values. */
  public EntityInfo inspect(Entity entity) {
    gate.requireCaller("inspect an entity");
    return listings.entity(entity);
  }

  /**
   * Adds a line to {@link #inspect} that is worked out from an entity, such as the name of its
   * state. It replaces any earlier line with that label, and null removes it.
   */
  public void describeWith(String label, @Nullable Function<Entity, Optional<String>> describer) {
    gate.requireCaller("change its listings");
    listings.describeWith(label, describer);
  }

  /** Returns what each system cost in the last update, in their running order. */
  public List<SystemTime> systemTimes() {
    return systems.times();
  }

  /** Completes the jobs, then stops and destroys the systems, the last first. */
  @Override
  public void close() {
    lifecycle.close();
  }

  private long changing(Entity entity, String action) {
    gate.beforeChange(action);
    Edits.locate(store, entity);
    return entity.bits();
  }
}
