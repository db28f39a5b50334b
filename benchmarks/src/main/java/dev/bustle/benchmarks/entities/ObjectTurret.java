package dev.bustle.benchmarks.entities;

import static dev.bustle.turret.TurretGame.BLAST_RADIUS;
import static dev.bustle.turret.TurretGame.CANNON_RANGE;
import static dev.bustle.turret.TurretGame.DT;
import static dev.bustle.turret.TurretGame.STRIKE_RANGE;

import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.turret.TurretGame;
import java.util.ArrayList;
import java.util.List;

/**
 * The turret game on plain objects, with the same result. It has every advantage: the objects lie
 * in order, one loop walks and strikes, damage is an int, and that is applied only after a blast.
 */
final class ObjectTurret {
  private static final int STRIKE_TICKS = 120;
  private static final int RELOAD_TICKS = 30;

  private static final class Enemy {
    float x;
    float z;
    float speed;
    int windUp;
    int health = TurretGame.ENEMY_HEALTH;
    int damage;
    int place;
  }

  private final Enemy[] enemies;
  private int count;
  private int turretHealth = TurretGame.TURRET_HEALTH;
  private int reload;
  private boolean shellInFlight;
  private float shellX;
  private float shellZ;

  /** Starts from the enemies of a game that has not begun. */
  ObjectTurret(World start) {
    var query = start.query().read(Transform.class).read(TurretGame.Enemy.class);
    enemies = new Enemy[query.count()];
    query.forEach(
        (at, source) -> {
          Enemy enemy = new Enemy();
          enemy.x = at.x();
          enemy.z = at.z();
          enemy.speed = source.speed();
          enemy.place = count;
          enemies[count++] = enemy;
        });
  }

  int enemies() {
    return count;
  }

  int turretHealth() {
    return turretHealth;
  }

  void tick() {
    walkAndStrike();
    boolean landed = shellInFlight;
    if (landed) {
      explode();
    }
    reload = Math.max(0, reload - 1);
    shellInFlight = reload == 0 && aim();
    if (landed) {
      hurt();
    }
  }

  private void walkAndStrike() {
    for (int i = 0; i < count; i++) {
      Enemy enemy = enemies[i];
      float before = (float) Math.sqrt(enemy.x * enemy.x + enemy.z * enemy.z);
      float after = before - enemy.speed * DT;
      // A branch gives what Math.max does here, and is faster in a loop that is not vectorised.
      if (after <= STRIKE_RANGE) {
        after = STRIKE_RANGE;
        enemy.windUp = (enemy.windUp + 1) % STRIKE_TICKS;
        turretHealth -= enemy.windUp == 0 ? 1 : 0;
      }
      enemy.x *= after / before;
      enemy.z *= after / before;
    }
  }

  private boolean aim() {
    float nearest = CANNON_RANGE;
    for (int i = 0; i < count; i++) {
      Enemy enemy = enemies[i];
      if (isWithin(enemy, 0, 0, nearest)) {
        nearest = (float) Math.sqrt(enemy.x * enemy.x + enemy.z * enemy.z);
        shellX = enemy.x;
        shellZ = enemy.z;
      }
    }
    reload = nearest < CANNON_RANGE ? RELOAD_TICKS : 0;
    return reload > 0;
  }

  private void explode() {
    for (int i = 0; i < count; i++) {
      if (isWithin(enemies[i], shellX, shellZ, BLAST_RADIUS)) {
        enemies[i].damage++;
      }
    }
  }

  private void hurt() {
    List<Enemy> dead = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Enemy enemy = enemies[i];
      enemy.health -= enemy.damage;
      enemy.damage = 0;
      if (enemy.health <= 0) {
        dead.add(enemy);
      }
    }
    // The last fills each gap, as in a world, so that both games break ties in aiming alike.
    for (Enemy enemy : dead) {
      enemies[enemy.place] = enemies[--count];
      enemies[enemy.place].place = enemy.place;
    }
  }

  private static boolean isWithin(Enemy enemy, float x, float z, float range) {
    return (enemy.x - x) * (enemy.x - x) + (enemy.z - z) * (enemy.z - z) <= range * range;
  }
}
