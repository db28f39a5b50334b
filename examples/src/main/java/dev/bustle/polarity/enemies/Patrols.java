package dev.bustle.polarity.enemies;

import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Tags;

/** Drones and sentries, which fly a route and fire now and then, whatever the ships do. */
final class Patrols {
  private Patrols() {}

  static void addTo(World world, SystemGroup group) {
    var foes = Foe.query(world).with(Tags.Patroller.class);
    Enemies.addMind(
        group,
        "patrols",
        foes,
        sight ->
            foes.scheduleParallel(
                (enemy, at, progress, entity, commands) ->
                    fly(new Foe(enemy, at, progress, entity, commands, sight))));
  }

  private static void fly(Foe foe) {
    if (foe.enemy().age() < 0) {
      return;
    }
    if (!foe.patrol()) {
      foe.commands().destroy(foe.entity());
    } else if (foe.enemy().breed() == Breed.SENTRY) {
      if (foe.isLoadedAt(0.7f)) {
        foe.fan(5, 0.24f, 0.85f * Foe.SHOT_SPEED);
      }
    } else if (foe.isLoadedAt(0.4f)) {
      foe.fan(1, 0, 0.85f * Foe.SHOT_SPEED);
    }
  }
}
