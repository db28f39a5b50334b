package dev.bustle.polarity.enemies;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.ai.FlockRule;
import dev.bustle.ai.FlockSettings;
import dev.bustle.ai.Motion;
import dev.bustle.backend.Backend;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.Tick;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Tags;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * A flock of each polarity, which dives at the ship that it can hurt, then wheels away to regroup.
 */
final class Flocks {
  private static final int CYCLE_TICKS = 8 * Arena.TICKS_PER_SECOND;
  private static final int DIVE_TICKS = 5 * Arena.TICKS_PER_SECOND;

  private static final FlockSettings SETTINGS =
      FlockSettings.defaults()
          .withAxes(Axes.XY)
          .withSpeed(4, Breed.BIRD.speed())
          .withAcceleration(16)
          .withRadius(FlockRule.SEPARATION, 0.85f)
          .withWeight(FlockRule.TARGET, 1.3f);

  private Flocks() {}

  static void addTo(World world, SystemGroup group, Supplier<Backend> backend) {
    for (Polarity polarity : Polarity.values()) {
      Class<?> tag = tagOf(polarity);
      group
          .addSystem(
              polarity.name().toLowerCase(Locale.ROOT) + " flock",
              Flock.system(tag, tick -> settings(tick, polarity).withBackend(backend.get())))
          .requires(world.query().with(tag));
    }
  }

  static Class<?> tagOf(Polarity polarity) {
    return polarity == Polarity.AZURE ? Tags.AzureBird.class : Tags.AmberBird.class;
  }

  private static FlockSettings settings(Tick tick, Polarity polarity) {
    boolean azure = polarity == Polarity.AZURE;
    Sight sight = Sight.of(tick.world());
    Motion roost = Motion.at(Arena.WIDTH - 7, azure ? 3.5f : -3.5f, 0);
    boolean diving = (tick.number() + (azure ? 0 : CYCLE_TICKS / 2)) % CYCLE_TICKS < DIVE_TICKS;
    Motion target = diving ? sight.prey(roost, polarity).at() : roost;
    return SETTINGS.withTarget(target.x(), target.y(), 0).withSeed(sight.seed());
  }
}
