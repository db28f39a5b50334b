package dev.bustle.benchmarks.entities;

import static dev.bustle.turret.TurretGame.BLAST_RADIUS;
import static dev.bustle.turret.TurretGame.CANNON_RANGE;
import static dev.bustle.turret.TurretGame.DT;
import static dev.bustle.turret.TurretGame.NEAR_RANGE;
import static dev.bustle.turret.TurretGame.STRIKE_RANGE;

import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.turret.TurretGame;
import java.util.ArrayList;
import java.util.List;

/**
 * The turret game on plain objects, with the same result. It has every advantage: the objects lie
 * in order, far ones walk with no test of range, one loop walks and strikes for the near ones,
 * damage is an int, and that is applied only after a blast.
 */
final class ObjectTurret {
  private static final int STRIKE_TICKS = 120;
  private static final int RELOAD_TICKS = 30;
  private static final int SCOUT_TICKS = 30;

  private static final class Enemy {
    float x;
    float z;
    float speed;
    int windUp;
    int health = TurretGame.ENEMY_HEALTH;
    int place;
  }

  /** The last fills each gap, as in a world, so that both games break ties in aiming alike. */
  private static final class Band {
    final Enemy[] members;
    int size;

    Band(int capacity) {
      members = new Enemy[capacity];
    }

    void add(Enemy enemy) {
      enemy.place = size;
      members[size++] = enemy;
    }

    void remove(Enemy enemy) {
      members[enemy.place] = members[--size];
      members[enemy.place].place = enemy.place;
    }

    List<Enemy> within(float x, float z, float range) {
      List<Enemy> found = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        if (isWithin(members[i], x, z, range)) {
          found.add(members[i]);
        }
      }
      return found;
    }
  }

  private final Band far;
  private final Band near;
  private int ticks;
  private int turretHealth = TurretGame.TURRET_HEALTH;
  private int strikes;
  private int reload;
  private boolean shellInFlight;
  private float shellX;
  private float shellZ;

  /** Starts from the enemies of a game that has not begun. */
  ObjectTurret(World start) {
    var query = start.query().read(Transform.class).read(TurretGame.Enemy.class);
    far = new Band(query.count());
    near = new Band(query.count());
    query
        .optional(TurretGame.Near.class)
        .forEach(
            (at, source, tag) -> {
              Enemy enemy = new Enemy();
              enemy.x = at.x();
              enemy.z = at.z();
              enemy.speed = source.speed();
              (tag == null ? far : near).add(enemy);
            });
  }

  int enemies() {
    return far.size + near.size;
  }

  int turretHealth() {
    return turretHealth;
  }

  void tick() {
    if (++ticks % SCOUT_TICKS == 0) {
      scout();
    }
    turretHealth -= strikes;
    walkFar();
    strikes = walkNearAndStrike();
    List<Enemy> harmed = shellInFlight ? near.within(shellX, shellZ, BLAST_RADIUS) : List.of();
    reload = Math.max(0, reload - 1);
    shellInFlight = reload == 0 && aim();
    for (Enemy enemy : harmed) {
      if (--enemy.health <= 0) {
        near.remove(enemy);
      }
    }
  }

  private void scout() {
    for (Enemy enemy : far.within(0, 0, NEAR_RANGE)) {
      far.remove(enemy);
      near.add(enemy);
    }
  }

  private void walkFar() {
    Enemy[] members = far.members;
    for (int i = 0, size = far.size; i < size; i++) {
      Enemy enemy = members[i];
      float before = distance(enemy);
      float scale = (before - enemy.speed * DT) / before;
      enemy.x *= scale;
      enemy.z *= scale;
    }
  }

  private int walkNearAndStrike() {
    int struck = 0;
    for (int i = 0; i < near.size; i++) {
      Enemy enemy = near.members[i];
      float before = distance(enemy);
      float after = before - enemy.speed * DT;
      // A branch gives what Math.max does here, and is faster in a loop that is not vectorised.
      float scale = (after <= STRIKE_RANGE ? STRIKE_RANGE : after) / before;
      enemy.x *= scale;
      enemy.z *= scale;
      if (isWithin(enemy, 0, 0, STRIKE_RANGE + 0.001f)) {
        enemy.windUp = (enemy.windUp + 1) % STRIKE_TICKS;
        struck += enemy.windUp == 0 ? 1 : 0;
      }
    }
    return struck;
  }

  private boolean aim() {
    float nearest = CANNON_RANGE;
    for (int i = 0; i < near.size; i++) {
      Enemy enemy = near.members[i];
      if (isWithin(enemy, 0, 0, nearest)) {
        nearest = distance(enemy);
        shellX = enemy.x;
        shellZ = enemy.z;
      }
    }
    reload = nearest < CANNON_RANGE ? RELOAD_TICKS : 0;
    return reload > 0;
  }

  private static float distance(Enemy enemy) {
    return (float) Math.sqrt(enemy.x * enemy.x + enemy.z * enemy.z);
  }

  private static boolean isWithin(Enemy enemy, float x, float z, float range) {
    return (enemy.x - x) * (enemy.x - x) + (enemy.z - z) * (enemy.z - z) <= range * range;
  }
}
