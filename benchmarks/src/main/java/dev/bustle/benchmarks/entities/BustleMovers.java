package dev.bustle.benchmarks.entities;

import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query2;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;

/** Movers in a world, on one thread. */
class BustleMovers implements Movers {
  public interface Vector extends Component {
    float x();

    void x(float x);

    float y();

    void y(float y);

    float z();

    void z(float z);
  }

  public interface Position extends Vector {}

  public interface Velocity extends Vector {}

  public interface Health extends Component {
    int points();

    void points(int points);
  }

  private final JobSystem jobs = JobSystem.create(1);
  final World world = World.create(jobs);
  final Query2<Position, Velocity> movers =
      world.query().write(Position.class).read(Velocity.class);
  private final long[] handles;

  /** Creates and destroys with one call, and sets the values with a query. */
  static final class InBulk extends BustleMovers {
    private final int count;

    InBulk(int count) {
      super(0);
      this.count = count;
    }

    @Override
    public void create() {
      world.create(count, Position.class, Velocity.class);
      world
          .query()
          .write(Position.class)
          .write(Velocity.class)
          .withEntity()
          .forEach((p, v, entity) -> start(p, v, entity.index()));
    }

    @Override
    public void destroy() {
      world.destroy(movers);
    }
  }

  BustleMovers(int count) {
    handles = new long[count];
  }

  /**
   * Runs other lambdas first, as a game has: a loop that they shared would be slow from here on.
   */
  static void warmOtherLambdas() {
    try (BustleMovers other = new BustleMovers(5000)) {
      other.create();
      var movers = other.movers;
      var swapped = other.world.query().write(Velocity.class).read(Position.class);
      for (int round = 0; round < 20; round++) {
        movers.schedule((p, v) -> p.x(v.x()));
        movers.schedule((p, v) -> p.y(v.y() * 2));
        movers.schedule((p, v) -> p.z(Math.max(p.z(), v.x())));
        movers.scheduleParallel((p, v) -> p.x(p.y() - v.z()));
        movers.scheduleParallel((p, v) -> p.y(v.x() > 0 ? 1 : p.x()));
        movers.forEach((p, v) -> p.z(p.x() * v.y()));
        swapped.forEach((v, p) -> v.x(p.x() / 2));
        swapped.scheduleParallel((v, p) -> v.y(Math.abs(p.y())));
        swapped.withEntity().forEach((v, p, entity) -> v.z(entity.index()));
        other.world.query().write(Position.class).forEach(p -> p.x(0));
      }
    }
  }

  @Override
  public void create() {
    for (int i = 0; i < handles.length; i++) {
      Entity entity = world.create(Position.class, Velocity.class);
      start(world.get(entity, Position.class), world.get(entity, Velocity.class), i);
      handles[i] = entity.bits();
    }
  }

  @Override
  public void move() {
    movers.scheduleParallel(
        (p, v) -> {
          p.x(p.x() + v.x() * DT);
          p.y(p.y() + v.y() * DT);
          p.z(p.z() + v.z() * DT);
        });
    world.complete();
  }

  @Override
  public void addAndRemove() {
    for (long handle : handles) {
      world.add(Entity.fromBits(handle), Health.class).points(100);
    }
    for (long handle : handles) {
      world.remove(Entity.fromBits(handle), Health.class);
    }
  }

  @Override
  public void destroy() {
    for (long handle : handles) {
      world.destroy(Entity.fromBits(handle));
    }
  }

  @Override
  public double sumOfY() {
    double[] sum = {0};
    movers.forEach((p, v) -> sum[0] += p.y());
    return sum[0];
  }

  @Override
  public void close() {
    world.close();
    jobs.close();
  }

  static void start(Position p, Velocity v, int number) {
    p.x(number);
    v.x(1);
    v.y(2);
    v.z(3);
  }
}
