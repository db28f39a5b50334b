package dev.bustle.viewer.turret;

import dev.bustle.entities.Entity;
import dev.bustle.entities.Query3;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.turret.TurretGame;
import dev.bustle.turret.TurretGame.Enemy;
import dev.bustle.turret.TurretGame.Health;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.draw.Sprites;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** Draws the enemies, and notices those that die. */
final class Swarm {
  private static final float SIZE = 0.95f;

  /** By health, from 1. */
  private static final int[] COLOURS = {0xffffd84a, 0xffff8f3a, 0xffe8425a};

  /** Only within this distance of the turret can an enemy be hit. */
  private static final float DANGER = TurretGame.CANNON_RANGE + TurretGame.BLAST_RADIUS;

  private final World world;
  private final Query3<Transform, Enemy, Health> enemies;
  private final Map<Entity, Vector3f> dying = new HashMap<>();

  Swarm(World world) {
    this.world = world;
    enemies = world.query().read(Transform.class).read(Enemy.class).read(Health.class);
  }

  /** Passes on where each enemy was that has died since the last call. */
  void findDeaths(Consumer<Vector3f> death) {
    dying.forEach(
        (entity, place) -> {
          if (!world.isAlive(entity)) {
            death.accept(place);
          }
        });
    dying.clear();
    enemies
        .withEntity()
        .forEach(
            (at, enemy, health, entity) -> {
              if (health.points() == 1 && at.x() * at.x() + at.z() * at.z() < DANGER * DANGER) {
                dying.put(entity, new Vector3f(at.x(), at.z(), 0));
              }
            });
  }

  void addTo(Sprites sprites, Vector2fc halfView, float pointsPerMetre, float alpha) {
    float size = Math.max(SIZE, 2.5f / pointsPerMetre);
    boolean detailed = SIZE * pointsPerMetre > 6;
    enemies.forEach(
        (at, enemy, health) -> {
          if (Math.abs(at.x()) > halfView.x() + SIZE || Math.abs(at.z()) > halfView.y() + SIZE) {
            return;
          }
          int colour = COLOURS[Math.max(0, Math.min(COLOURS.length, health.points()) - 1)];
          if (!detailed) {
            sprites.add(Sprite.DISC, at.x(), at.z(), 0.7f * size, 0.7f * size, 0, colour);
            return;
          }
          // An enemy walks straight at the turret, so its last place needs no record.
          float away = Vector2f.length(at.x(), at.z());
          boolean walks = away > TurretGame.STRIKE_RANGE + 0.001f;
          float drawn =
              walks ? away + (1 - alpha) * enemy.speed() * TurretGame.DT : away - lunge(enemy);
          float x = at.x() * drawn / away;
          float y = at.z() * drawn / away;
          Sprite step = Art.BEETLE.get((int) (8 * drawn) % Art.BEETLE.size());
          sprites.add(step, x, y, size, size, (float) Math.atan2(-y, -x), colour);
          if (health.points() < TurretGame.ENEMY_HEALTH) {
            float left = 0.7f * health.points() / TurretGame.ENEMY_HEALTH;
            sprites.add(Sprite.SQUARE, x, y - 0.55f, 0.76f, 0.14f, 0, 0xc00d111a);
            sprites.add(Sprite.SQUARE, x - 0.35f + left / 2, y - 0.55f, left, 0.08f, 0, 0xff6fe08a);
          }
        });
  }

  /** Returns how far it leans in, just after a strike. */
  private static float lunge(Enemy enemy) {
    return 0.45f * Math.max(0, 1 - enemy.windUp() / 15f);
  }

  Optional<Entity> nearest(Vector2fc place, float within) {
    Entity[] best = new Entity[1];
    float[] least = {within};
    enemies
        .withEntity()
        .forEach(
            (at, enemy, health, entity) -> {
              float distance = place.distance(at.x(), at.z());
              if (distance < least[0]) {
                least[0] = distance;
                best[0] = entity;
              }
            });
    return Optional.ofNullable(best[0]);
  }
}
