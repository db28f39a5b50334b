package dev.bustle.entities;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.spatial.PointTree;
import dev.bustle.entities.view.ComponentClass;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import java.util.List;

/**
 * Finds entities by place, as they were when it was last built. It needs no cell size.
 *
 * <pre>{@code
 * SpatialIndex prey = SpatialIndex.of(world.query().with(Prey.class), Transform.class);
 * var hunters = world.query().read(Transform.class).write(Hunter.class).reads(prey);
 * world.addSystem("hunt", tick -> {
 *   prey.scheduleBuild();
 *   hunters.scheduleParallel((at, hunter) -> hunter.target(prey.nearest(at.x(), at.y(), at.z(), 8)));
 * });
 * }</pre>
 *
 * <p>Any number of jobs that declare it with {@code reads} may search at once. It is worked out
 * from the world and is not in snapshots, so build it in the update that uses it. An entity whose
 * position is not finite is left out.
 */
public final class SpatialIndex implements Resource {
  private static final List<String> AXES = List.of("x", "y", "z");

  private final ResourceToken token;
  private final World world;
  private final Class<?> position;
  private final Query0 source;
  private final PointTree tree = new PointTree();

  /** Hears of one entity that a search has found. */
  @FunctionalInterface
  public interface Found {
    /** Takes the entity, and where it was when the index was built. */
    void accept(Entity entity, float x, float y, float z);
  }

  private SpatialIndex(Query<?> entities, Class<?> position) {
    this.position = position;
    world = entities.spec.world;
    token = Resource.of("spatial index of " + position.getSimpleName());
    source =
        new Query0(entities.spec.filtersOnly().plus(Role.READ, position))
            .writes(token)
            .named("gather places");
  }

  /**
   * Creates an empty index of what a query picks.
   *
   * @param position a component with float fields named x, y and z; one that is missing counts as 0
   */
  public static SpatialIndex of(Query<?> entities, Class<? extends Component> position) {
    Schema schema = ComponentClass.of(position).schema;
    List<Field> axes = schema.fields().stream().filter(f -> AXES.contains(f.name())).toList();
    if (schema.kind() != Kind.VALUE
        || axes.isEmpty()
        || axes.stream().anyMatch(axis -> axis.kind() != FieldKind.FLOAT)) {
      throw new IllegalArgumentException(
          schema.name()
              + " is not a position. Give a Component whose x, y or z fields are floats.");
    }
    return new SpatialIndex(entities, position);
  }

  /** Builds it in the world's jobs, which later queries that declare it wait for. */
  public JobHandle scheduleBuild() {
    schedule("clear places", tree::clear);
    source.scheduleChunks(this::gather);
    return schedule("index places", tree::build);
  }

  /**
   * Returns the nearest entity within a distance, which may be infinite, or {@link Entity#NONE}. Of
   * several as near, it is the one with the lowest index.
   */
  public Entity nearest(float x, float y, float z, float within) {
    return nearest(x, y, z, within, Entity.NONE);
  }

  /** Does as {@link #nearest(float, float, float, float)}, but never returns {@code except}. */
  public Entity nearest(float x, float y, float z, float within, Entity except) {
    beforeSearch(within);
    return Entity.fromBits(tree.nearest(x, y, z, within, except.bits()));
  }

  /** Visits the entities at most a radius from a point, in an order that repeats. */
  public void withinRadius(float x, float y, float z, float radius, Found found) {
    beforeSearch(radius);
    tree.withinRadius(x, y, z, radius, found);
  }

  /** Visits the entities in a box, its faces included, in an order that repeats. */
  public void withinBox(
      float minX, float minY, float minZ, float maxX, float maxY, float maxZ, Found found) {
    token.checkRead();
    tree.withinBox(new float[] {minX, minY, minZ, maxX, maxY, maxZ}, found);
  }

  @Override
  public ResourceToken token() {
    return token;
  }

  private JobHandle schedule(String name, Runnable work) {
    return world.schedule(
        token, after -> world.jobs().job(name).after(after).writes(token).schedule(work));
  }

  private void gather(Chunk chunk) {
    float[] x = axis(chunk, "x");
    float[] y = axis(chunk, "y");
    float[] z = axis(chunk, "z");
    for (int row = 0; row < chunk.size(); row++) {
      if (chunk.includes(row)) {
        tree.add(chunk.block.entities[row], x[row], y[row], z[row]);
      }
    }
  }

  private float[] axis(Chunk chunk, String name) {
    return ComponentClass.of(position).schema.indexOf(name) < 0
        ? new float[chunk.size()]
        : chunk.floats(position, name);
  }

  private void beforeSearch(float distance) {
    token.checkRead();
    if (!(distance >= 0)) {
      throw new IllegalArgumentException(
          "A search cannot reach " + distance + " m. Give 0 or more.");
    }
  }
}
