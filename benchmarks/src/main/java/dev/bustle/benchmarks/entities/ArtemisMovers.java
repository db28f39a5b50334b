package dev.bustle.benchmarks.entities;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.List;

/** Movers in Artemis-odb: made from an archetype, and looped over with no system in between. */
final class ArtemisMovers implements Movers {
  public static final class Position extends Component {
    float x;
    float y;
    float z;
  }

  public static final class Velocity extends Component {
    float x;
    float y;
    float z;
  }

  public static final class Health extends Component {
    int points;
  }

  private final World world = new World(new WorldConfiguration());
  private final ComponentMapper<Position> positions = world.getMapper(Position.class);
  private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
  private final ComponentMapper<Health> healths = world.getMapper(Health.class);
  private final Archetype mover =
      new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
  private final EntitySubscription movers =
      world.getAspectSubscriptionManager().get(Aspect.all(List.of(Position.class, Velocity.class)));
  private final int[] handles;

  ArtemisMovers(int count) {
    handles = new int[count];
  }

  @Override
  public void create() {
    for (int i = 0; i < handles.length; i++) {
      int entity = world.create(mover);
      positions.get(entity).x = i;
      Velocity v = velocities.get(entity);
      v.x = 1;
      v.y = 2;
      v.z = 3;
      handles[i] = entity;
    }
    world.process();
  }

  @Override
  public void move() {
    IntBag entities = movers.getEntities();
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      Position p = positions.get(ids[i]);
      Velocity v = velocities.get(ids[i]);
      p.x += v.x * DT;
      p.y += v.y * DT;
      p.z += v.z * DT;
    }
  }

  @Override
  public void addAndRemove() {
    for (int entity : handles) {
      healths.create(entity).points = 100;
    }
    world.process();
    for (int entity : handles) {
      healths.remove(entity);
    }
    world.process();
  }

  @Override
  public void destroy() {
    for (int entity : handles) {
      world.delete(entity);
    }
    world.process();
  }

  @Override
  public double sumOfY() {
    IntBag entities = movers.getEntities();
    return Arrays.stream(entities.getData(), 0, entities.size())
        .mapToDouble(id -> positions.get(id).y)
        .sum();
  }

  @Override
  public void close() {
    world.dispose();
  }
}
