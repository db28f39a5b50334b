package dev.bustle.polarity.enemies;

import dev.bustle.ai.MachineState;
import dev.bustle.ai.Motion;
import dev.bustle.ai.PatrolState;
import dev.bustle.ai.TreeState;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Tags;

/** Creates enemies, each with the components that its mind needs. */
public final class Hangar {
  private Hangar() {}

  /** Creates an enemy at a place, and returns it, for its other fields to be set. */
  public static Entity launch(Commands commands, Breed breed, Polarity polarity, float x, float y) {
    Entity entity =
        commands.create(Enemy.class, Motion.class, PatrolState.class, mindOf(breed, polarity));
    commands.add(entity, Motion.class).moveTo(x, y, 0).setVelocity(-breed.speed(), 0, 0);
    Enemy enemy = commands.add(entity, Enemy.class);
    enemy.breed(breed);
    enemy.polarity(polarity);
    enemy.health(breed.health());
    enemy.lane(y);
    enemy.aim((float) Math.PI);
    return entity;
  }

  private static Class<?> mindOf(Breed breed, Polarity polarity) {
    return switch (breed) {
      case DRONE, SENTRY -> Tags.Patroller.class;
      case WASP, HORNET -> Tags.Fuzzy.class;
      case LANCER, GUNSHIP, RAIDER -> MachineState.class;
      case BIRD -> Flocks.tagOf(polarity);
      case MINION -> Tags.Minion.class;
      case BOSS -> TreeState.class;
    };
  }
}
