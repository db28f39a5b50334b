package dev.bustle.benchmarks.entities;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;

/** Movers in Dominion, with prepared compositions and the iterator that skips the entity. */
final class DominionMovers implements Movers {
  static {
    System.setProperty("dominion.show-banner", "false");
  }

  @SuppressWarnings("UnusedVariable") // Moving x and z is the work that is timed.
  private static final class Position {
    float x;
    float y;
    float z;
  }

  private static final class Velocity {
    float x = 1;
    float y = 2;
    float z = 3;
  }

  private record Health(int points) {}

  private final Dominion dominion = Dominion.create();
  private final Entity[] handles;

  DominionMovers(int count) {
    handles = new Entity[count];
  }

  @Override
  public void create() {
    var mover = dominion.composition().of(Position.class, Velocity.class);
    for (int i = 0; i < handles.length; i++) {
      Position p = new Position();
      p.x = i;
      handles[i] = dominion.createPreparedEntity(mover.withValue(p, new Velocity()));
    }
  }

  @Override
  public void move() {
    for (Results.With2<Position, Velocity> mover : movers()) {
      Position p = mover.comp1();
      Velocity v = mover.comp2();
      p.x += v.x * DT;
      p.y += v.y * DT;
      p.z += v.z * DT;
    }
  }

  @Override
  public void addAndRemove() {
    var adding = dominion.composition().byAdding1AndRemoving(Health.class);
    var removing = dominion.composition().byRemoving(Health.class);
    for (Entity entity : handles) {
      dominion.modifyEntity(adding.withValue(entity, new Health(100)));
    }
    for (Entity entity : handles) {
      dominion.modifyEntity(removing.withValue(entity));
    }
  }

  @Override
  public void destroy() {
    for (Entity entity : handles) {
      dominion.deleteEntity(entity);
    }
  }

  @Override
  public double sumOfY() {
    return movers().stream().mapToDouble(mover -> mover.comp1().y).sum();
  }

  @Override
  public void close() {
    dominion.close();
  }

  private Results<Results.With2<Position, Velocity>> movers() {
    return dominion.findCompositionsWith(Position.class, Velocity.class);
  }
}
