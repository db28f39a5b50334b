package dev.bustle.polarity.bots;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query0;
import dev.bustle.entities.Query2;
import dev.bustle.entities.World;
import dev.bustle.polarity.rules.Scenery;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Obstacle;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Scrap;
import dev.bustle.polarity.state.Segment;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Shot;
import dev.bustle.polarity.state.Stage;
import dev.bustle.polarity.state.Tags;
import java.util.ArrayList;
import java.util.List;

/** What is on the screen, copied from the world. */
record Survey(
    List<Craft> ships,
    List<Body> enemies,
    List<Body> shots,
    List<Obstacle> obstacles,
    List<Errand> errands,
    Segment beam,
    boolean joined,
    int scrap,
    float scrolling,
    int waited) {
  record Craft(
      Motion at,
      Polarity polarity,
      boolean wrecked,
      int sinceSwitch,
      int heat,
      float speed,
      Helm last) {}

  /** An enemy, or an enemy's shot, which has no health. */
  record Body(Motion at, Polarity polarity, float radius, int damage, float health) {}

  /** A core that has yet to reach its socket, and the seat that holds it, or -1. */
  record Errand(Motion core, Motion socket, Polarity polarity, int holder) {}

  /** Takes surveys of one world. */
  static final class Taker {
    private final World world;
    private final Scenery scenery;
    private final Query2<Enemy, Motion> enemies;
    private final Query2<Shot, Motion> shots;
    private final Query0 cores;
    private final Query0 beams;

    Taker(World world) {
      this.world = world;
      scenery = new Scenery(world);
      enemies = world.query().read(Enemy.class).read(Motion.class);
      shots = world.query().with(Tags.Hostile.class).read(Shot.class).read(Motion.class);
      cores = world.query().with(Core.class);
      beams = world.query().with(Beam.class);
    }

    Survey take() {
      Stage stage = world.singleton(Stage.class);
      List<Body> bodies = new ArrayList<>();
      enemies.forEach(
          (enemy, at) -> {
            if (Arena.holds(at, 0.5f)) {
              bodies.add(
                  new Body(
                      at.copy(),
                      enemy.polarity(),
                      enemy.breed().radius(),
                      enemy.breed().damage(),
                      enemy.health()));
            }
          });
      List<Body> flying = new ArrayList<>();
      shots.forEach(
          (shot, at) ->
              flying.add(new Body(at.copy(), shot.polarity(), Shot.RADIUS, shot.damage(), 0)));
      Beam beam = world.get(stage.beam(), Beam.class);
      return new Survey(
          List.of(craft(stage.first()), craft(stage.second())),
          bodies,
          flying,
          scenery.obstacles(),
          errands(),
          beam.segment(),
          beam.on(),
          Scrap.total(world.buffer(stage.beam(), Scrap.class)),
          stage.speed(),
          stage.waited());
    }

    private Craft craft(Entity entity) {
      Ship ship = world.get(entity, Ship.class);
      return new Craft(
          world.get(entity, Motion.class).copy(),
          ship.polarity(),
          ship.wrecked(),
          ship.sinceSwitch(),
          ship.heat(),
          Ship.SPEED * ship.pace(),
          Helm.fromBits(ship.helm()));
    }

    private List<Errand> errands() {
      List<Errand> errands = new ArrayList<>();
      for (Entity entity : cores.entities()) {
        Core core = world.get(entity, Core.class);
        Motion at = world.get(entity, Motion.class);
        if (!core.seated() && world.isAlive(core.socket()) && Arena.holds(at, 0)) {
          errands.add(
              new Errand(
                  at.copy(),
                  world.get(core.socket(), Motion.class).copy(),
                  core.polarity(),
                  holderOf(entity)));
        }
      }
      return errands;
    }

    private int holderOf(Entity core) {
      return beams.entities().stream()
          .map(entity -> world.get(entity, Beam.class))
          .filter(beam -> beam.on() && beam.to().equals(core))
          .mapToInt(beam -> world.get(beam.from(), Ship.class).seat())
          .findFirst()
          .orElse(-1);
    }
  }
}
