package dev.bustle.polarity.levels;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Entity;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Scrap;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;

/** How every level starts: two ships of opposite polarity, and their three beams. */
public final class Opening {
  private Opening() {}

  /** Fills a world that has no level with the start of one. */
  public static void fill(World world, Level level, long seed) {
    Entity first = ship(world, 0, Polarity.AZURE);
    Entity second = ship(world, 1, Polarity.AMBER);
    Entity beam = beam(world, first, second);
    beam(world, first, Entity.NONE);
    beam(world, second, Entity.NONE);
    Stage stage = world.get(world.create(Stage.class), Stage.class);
    stage.level(level);
    stage.seed(seed);
    stage.first(first);
    stage.second(second);
    stage.beam(beam);
  }

  private static Entity ship(World world, int seat, Polarity polarity) {
    Entity entity = world.create(Ship.class, Motion.class);
    world.get(entity, Motion.class).moveTo(6, seat == 0 ? 2.5f : -2.5f, 0);
    world.get(entity, Ship.class).seat(seat);
    world.get(entity, Ship.class).polarity(polarity);
    return entity;
  }

  private static Entity beam(World world, Entity from, Entity to) {
    Entity entity = world.create(Beam.class, Scrap.class);
    Beam beam = world.get(entity, Beam.class);
    beam.from(from);
    beam.to(to);
    beam.tether(to.isNone());
    return entity;
  }
}
