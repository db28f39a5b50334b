package dev.bustle.polarity.enemies;

import dev.bustle.ai.Motion;
import dev.bustle.ai.PatrolState;
import dev.bustle.ai.Steering;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query5;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Shot;
import dev.bustle.polarity.state.Tags;
import dev.bustle.support.Hashes;

/** One enemy for one tick: the agent that rules, machines and trees act on. */
record Foe(
    Enemy enemy, Motion at, PatrolState progress, Entity entity, Commands commands, Sight sight) {
  static final float SHOT_SPEED = 8;

  /** Nothing is fired from nearer than this, as nobody could dodge it. */
  private static final float POINT_BLANK = 3;

  private static final float ACCELERATION = 14;
  private static final float EDGE = 1.5f;

  /** The enemies that a mind moves, with what a foe is made of. */
  static Query5<Enemy, Motion, PatrolState, Entity, Commands> query(World world) {
    return world
        .query()
        .write(Enemy.class)
        .write(Motion.class)
        .write(PatrolState.class)
        .withEntity()
        .withCommands()
        .without(Tags.Leaving.class);
  }

  Motion prey() {
    return sight.prey(at, enemy.polarity()).at();
  }

  float distanceToNearestShip() {
    return at.distanceTo(sight.nearest(at).at());
  }

  boolean isInSight() {
    return Arena.holds(at, -0.5f);
  }

  /** Differs between enemies and between seeds. */
  long id() {
    return Hashes.mix(sight.seed(), entity.bits());
  }

  float seconds() {
    return enemy.age() * Arena.DT;
  }

  /** Flies its route, and returns false at the end. */
  boolean patrol() {
    return enemy
        .route()
        .from(Arena.ENTRY, enemy.lane())
        .move(progress, at, id(), enemy.breed().speed(), Arena.DT);
  }

  /** Begins to steer at a multiple of its usual speed, without leaving the screen. */
  Steering steer(float haste) {
    return Steering.of(at, haste * enemy.breed().speed(), haste * ACCELERATION)
        .keepWithin(3 * EDGE, EDGE - Arena.TOP, 0, Arena.WIDTH - 2 * EDGE, Arena.TOP - EDGE, 0, 4);
  }

  void brake() {
    steer(1).move(Arena.DT);
  }

  void aimAtPrey() {
    Motion prey = prey();
    enemy.aim((float) StrictMath.atan2(prey.y() - at.y(), prey.x() - at.x()));
  }

  /**
   * Charges the gun at so many shots a second, and returns whether one is due, aimed at the prey.
   */
  boolean isLoadedAt(float rate) {
    if (!isInSight() || distanceToNearestShip() < POINT_BLANK) {
      return false;
    }
    enemy.charge(enemy.charge() + rate * Arena.DT);
    if (enemy.charge() < 1) {
      return false;
    }
    enemy.charge(0);
    aimAtPrey();
    return true;
  }

  /** Fires shots some radians apart, round its aim. */
  void fan(int shots, float apart, float speed) {
    fan(enemy.polarity(), enemy.aim(), shots, apart, speed);
  }

  void fan(Polarity polarity, float middle, int shots, float apart, float speed) {
    float radius = enemy.breed().radius();
    for (int i = 0; i < shots; i++) {
      double angle = middle + apart * (i - (shots - 1) / 2.0);
      float x = (float) StrictMath.cos(angle);
      float y = (float) StrictMath.sin(angle);
      Motion start =
          Motion.at(at.x() + radius * x, at.y() + radius * y, 0)
              .setVelocity(speed * x, speed * y, 0);
      commands.add(
          Shot.fire(commands, start, polarity, enemy.breed().damage()), Tags.Hostile.class);
    }
    Happening.note(commands, Happening.What.ENEMY_SHOT, at, polarity).size(radius);
  }

  void ring(Polarity polarity, float turn, int shots, float speed) {
    fan(polarity, turn, shots, (float) (2 * Math.PI / shots), speed);
  }

  /** Shows that an attack is coming. */
  void windUp() {
    enemy.mood(Mood.WINDING_UP);
    enemy.charge(0);
    Happening.note(commands, Happening.What.WIND_UP, at, enemy.polarity())
        .size(enemy.breed().radius());
  }

  /** Goes on winding up, for an attack that comes after so many seconds in all. */
  void chargeOver(float seconds) {
    enemy.charge(Math.min(1, enemy.charge() + Arena.DT / seconds));
  }

  /** Winds up at a standstill, following the prey. */
  void takeAim(float seconds) {
    brake();
    aimAtPrey();
    chargeOver(seconds);
  }

  void show(Mood mood) {
    enemy.mood(mood);
    enemy.charge(0);
  }

  void switchPolarity() {
    enemy.polarity(enemy.polarity().opposite());
    enemy.urge(0);
    Happening.note(commands, Happening.What.SWITCH, at, enemy.polarity());
  }
}
