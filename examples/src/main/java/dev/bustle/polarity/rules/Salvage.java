package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.DynamicBuffer;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query0;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Scrap;
import dev.bustle.polarity.state.Segment;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Shot;
import dev.bustle.polarity.state.Stage;
import dev.bustle.polarity.state.Tags;
import dev.bustle.polarity.state.Wave;
import java.util.ArrayList;
import java.util.List;

/** The scrap on the beams: its weight, its loss, and its launch as a wave. */
public final class Salvage {
  /** Two switches this near in time are at once. A beam that is off for longer drops its scrap. */
  public static final int AT_ONCE_TICKS = 15;

  /** This much scrap halves a ship's speed. */
  private static final float HALVING_WEIGHT = 200;

  private static final float SLOWEST_PACE = 0.5f;
  private static final float LAUNCH_POWER = 5;

  private record Front(Segment line, int number, float damage) {}

  private Salvage() {}

  public static void addTo(World world, SystemGroup group) {
    Query0 beams = world.query().with(Beam.class);
    var waves = world.query().read(Wave.class).write(Motion.class).withEntity().withCommands();
    var enemies = world.query().write(Enemy.class).read(Motion.class);
    var shots =
        world
            .query()
            .with(Tags.Hostile.class)
            .read(Shot.class)
            .read(Motion.class)
            .withEntity()
            .withCommands();
    group.addSystem("carry scrap", tick -> carry(world, beams.entities()));
    group
        .addSystem(
            "waves",
            tick -> {
              List<Front> fronts = new ArrayList<>();

              waves.forEach(
                  (wave, at, entity, commands) -> {
                    at.coast(Arena.DT);
                    fronts.add(new Front(wave.front(at), wave.number(), wave.damage()));
                    if (!Arena.holds(at, wave.length() / 2)) {
                      commands.destroy(entity);
                    }
                  });
              enemies.scheduleParallel(
                  (enemy, at) -> fronts.forEach(front -> strike(front, enemy, at)));
              shots.scheduleParallel(
                  (shot, at, entity, commands) -> {
                    if (fronts.stream()
                        .anyMatch(front -> front.line().distanceTo(at) <= Wave.HALF_DEPTH)) {
                      commands.destroy(entity);
                      Happening.note(commands, Happening.What.SHOT_STOPPED, at, shot.polarity());
                    }
                  });
            })
        .requires(waves);
  }

  private static void carry(World world, List<Entity> beams) {
    Stage stage = world.singleton(Stage.class);
    Ship first = world.get(stage.first(), Ship.class);
    Ship second = world.get(stage.second(), Ship.class);
    boolean atOnce =
        Math.min(first.sinceSwitch(), second.sinceSwitch()) == 0
            && Math.max(first.sinceSwitch(), second.sinceSwitch()) <= AT_ONCE_TICKS;
    int[] weights = new int[2];
    for (Entity entity : beams) {
      Beam beam = world.get(entity, Beam.class);
      DynamicBuffer<Scrap> scrap = world.buffer(entity, Scrap.class);
      beam.idle(beam.on() ? 0 : Math.min(AT_ONCE_TICKS + 1, beam.idle() + 1));
      if (!scrap.isEmpty() && atOnce) {
        launch(beam.segment(), scrap, stage, world.commands());
      } else if (!scrap.isEmpty() && beam.idle() > AT_ONCE_TICKS) {
        Happening.note(
            world.commands(), Happening.What.SCRAP_LOST, beam.segment().at(0.5f), first.polarity());
        scrap.clear();
      }
      for (int seat = 0; seat < 2; seat++) {
        weights[seat] +=
            !beam.tether() || beam.from().equals(stage.ship(seat)) ? Scrap.total(scrap) : 0;
      }
    }
    first.pace(paceUnder(weights[0]));
    second.pace(paceUnder(weights[1]));
  }

  private static float paceUnder(int weight) {
    return Math.max(SLOWEST_PACE, 1 / (1 + weight / HALVING_WEIGHT));
  }

  private static void launch(
      Segment line, DynamicBuffer<Scrap> scrap, Stage stage, Commands commands) {
    stage.launches(stage.launches() + 1);
    Motion start = line.broadside(Wave.SPEED);
    Entity entity = commands.create(Wave.class, Motion.class);
    commands
        .add(entity, Motion.class)
        .moveTo(start.x(), start.y(), 0)
        .setVelocity(start.vx(), start.vy(), 0);
    Wave wave = commands.add(entity, Wave.class);
    wave.number(stage.launches());
    wave.length(line.length());
    wave.pieces(scrap.size());
    wave.damage(LAUNCH_POWER * Scrap.total(scrap) * Beams.strengthAt(line.length()));
    Happening.note(commands, Happening.What.LAUNCH, start, Polarity.AZURE).size(line.length() / 2);
    scrap.clear();
  }

  private static void strike(Front front, Enemy enemy, Motion at) {
    if (enemy.struckBy() < front.number()
        && Arena.holds(at, 0)
        && front.line().distanceTo(at) <= enemy.breed().radius() + Wave.HALF_DEPTH) {
      enemy.struckBy(front.number());
      enemy.hurt(front.damage());
    }
  }
}
