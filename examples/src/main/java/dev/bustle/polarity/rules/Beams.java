package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.DynamicBuffer;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query3;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Scrap;
import dev.bustle.polarity.state.Segment;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;
import java.util.ArrayList;
import java.util.List;

/** Turns the beams on and off, and lets them hurt the enemies that they touch. */
public final class Beams {
  /** A beam hurts an enemy at the first touch, and again after this long. */
  private static final int SEARING_TICKS = 6;

  /** A beam of this length has half its strength. */
  private static final float HALVING_LENGTH = 12;

  private record Lit(Entity beam, Segment line, Polarity from, int scrap) {}

  private final World world;
  private final Query3<Beam, DynamicBuffer<Scrap>, Entity> beams;
  private final Query3<Core, Motion, Entity> cores;

  private Beams(World world) {
    this.world = world;
    beams = world.query().read(Beam.class).readBuffer(Scrap.class).withEntity();
    cores = world.query().read(Core.class).read(Motion.class).withEntity();
  }

  public static void addTo(World world, SystemGroup group) {
    Beams rules = new Beams(world);
    var enemies = world.query().write(Enemy.class).read(Motion.class).withCommands();
    group.addSystem("join beams", tick -> rules.beams.entities().forEach(rules::join));
    group
        .addSystem(
            "sear",
            tick -> {
              List<Lit> lit = rules.lit();
              enemies.scheduleParallel((enemy, at, commands) -> sear(enemy, at, commands, lit));
            })
        .requires(enemies);
  }

  /** Returns the share of its strength that a beam has at a length. */
  static float strengthAt(float length) {
    return 1 / (1 + length / HALVING_LENGTH);
  }

  private void join(Entity entity) {
    Beam beam = world.get(entity, Beam.class);
    Ship ship = world.get(beam.from(), Ship.class);
    Motion at = world.get(beam.from(), Motion.class).copy();
    boolean on =
        world.singleton(Stage.class).outcome() == Outcome.RUNNING
            && (beam.tether() ? holdsCore(beam, ship, at) : reachesPartner(beam, ship, at));
    if (on && !beam.on()) {
      Happening.note(world.commands(), Happening.What.BEAM_ON, at, ship.polarity());
    }
    beam.on(on);
    beam.x0(at.x());
    beam.y0(at.y());
    if (world.isAlive(beam.to())) {
      beam.x1(world.get(beam.to(), Motion.class).x());
      beam.y1(world.get(beam.to(), Motion.class).y());
    }
  }

  private boolean reachesPartner(Beam beam, Ship ship, Motion at) {
    Ship partner = world.get(beam.to(), Ship.class);
    float range = ship.wrecked() || partner.wrecked() ? Beam.REACH : Beam.RANGE;
    return ship.polarity() != partner.polarity()
        && at.distanceTo(world.get(beam.to(), Motion.class)) <= range;
  }

  /**
   * Keeps the core that it has, or takes the nearest in reach. A gate's core comes before a loose
   * one.
   */
  private boolean holdsCore(Beam beam, Ship ship, Motion at) {
    Entity held = beam.on() ? beam.to() : Entity.NONE;
    Entity[] best = {Entity.NONE};
    float[] bestRank = {Float.POSITIVE_INFINITY};
    Polarity wanted = ship.polarity().opposite();
    cores.forEach(
        (core, place, entity) -> {
          float distance = at.distanceTo(place);
          boolean kept = entity.equals(held);
          float rank = (kept ? -1 : distance) + (core.socket().isNone() ? Beam.RANGE : 0);
          if (core.polarity() == wanted
              && !core.seated()
              && distance <= (kept ? Beam.RANGE : Beam.REACH)
              && rank < bestRank[0]) {
            best[0] = entity;
            bestRank[0] = rank;
          }
        });
    boolean holds = !ship.wrecked() && !best[0].isNone();
    if (holds) {
      beam.to(best[0]);
    }
    return holds;
  }

  private List<Lit> lit() {
    List<Lit> lit = new ArrayList<>();
    for (Entity entity : beams.entities()) {
      Beam beam = world.get(entity, Beam.class);
      if (beam.on()) {
        lit.add(
            new Lit(
                entity,
                beam.segment(),
                world.get(beam.from(), Ship.class).polarity(),
                Scrap.total(world.buffer(entity, Scrap.class))));
      }
    }
    return lit;
  }

  private static void sear(Enemy enemy, Motion at, Commands commands, List<Lit> beams) {
    enemy.seared(Math.max(0, enemy.seared() - 1));
    if (enemy.seared() > 0) {
      return;
    }
    for (Lit beam : beams) {
      if (enemy.health() > 0
          && beam.line().distanceTo(at) <= enemy.breed().radius() + Beam.HALF_WIDTH) {
        // A core at the far end counts as a second ship.
        int shots =
            Ship.SHOT_DAMAGE
                * (beam.from().against(enemy.polarity())
                    + beam.from().opposite().against(enemy.polarity()));
        enemy.hurt((shots + beam.scrap()) * strengthAt(beam.line().length()));
        enemy.seared(SEARING_TICKS);
        enemy.killedBy(enemy.health() <= 0 ? beam.beam() : Entity.NONE);
        Happening.note(
            commands,
            Happening.What.DOUBLE_HIT,
            beam.line().nearestTo(at),
            enemy.polarity().opposite());
      }
    }
  }
}
