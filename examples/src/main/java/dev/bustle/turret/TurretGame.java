package dev.bustle.turret;

import dev.bustle.entities.*;
import dev.bustle.jobs.JobRandom;
import java.util.List;

/** A turret at the origin holds out against enemies that close in from all round. */
public final class TurretGame {
  public static final float DT = 1 / 60f;
  public static final int TURRET_HEALTH = 500;
  public static final int ENEMY_HEALTH = 3;
  public static final float STRIKE_RANGE = 2;
  public static final float CANNON_RANGE = 8;
  public static final float BLAST_RADIUS = 3;
  public static final int BLAST_TICKS = 40;
  public static final float NEAR_RANGE = CANNON_RANGE + BLAST_RADIUS + 1;
  private static final int STRIKE_TICKS = 120;
  private static final int RELOAD_TICKS = 30;

  public interface Enemy extends Component {
    float speed();

    void speed(float speed);

    int windUp();

    void windUp(int ticks);
  }

  public interface Near extends Component {}

  public interface Cannon extends Component {
    int reload();

    void reload(int ticks);
  }

  public interface Blast extends Component {
    int age();

    void age(int ticks);
  }

  public interface Health extends Component {
    int points();

    void points(int points);
  }

  public interface Damage extends BufferElement {
    int amount();

    void amount(int amount);
  }

  private final World world;
  private final long seed;
  private final Entity turret;
  private final Entity enemyPrefab;
  private final Query1<Transform> enemies;
  private final Query1<Transform> near;
  private final Query3<Transform, Entity, Commands> far;
  private final Query2<Transform, DynamicBuffer<Damage>> victims;

  public TurretGame(World world, int enemyCount, long seed) {
    this.world = world;
    this.seed = seed;
    turret = world.create(Transform.class, Damage.class, Near.class);
    world.add(turret, Health.class).points(TURRET_HEALTH);
    world.setParent(world.create(Cannon.class, Transform.class), turret);
    enemyPrefab = world.create(Prefab.class, Enemy.class, Transform.class, Damage.class);
    world.add(enemyPrefab, Health.class).points(ENEMY_HEALTH);

    enemies = world.query().with(Enemy.class).read(Transform.class);
    near = enemies.with(Near.class);
    victims = near.writeBuffer(Damage.class);
    far = enemies.without(Near.class).withEntity().withCommands();
    var walkers = world.query().read(Enemy.class).write(Transform.class);
    var strikers = near.write(Enemy.class).withCommands();
    var cannons = world.query().write(Cannon.class).write(Transform.class).withCommands();
    var blasts = world.query().write(Blast.class).read(Transform.class).withEntity().withCommands();
    var harmed = world.query().with(Near.class).changed(Damage.class).writeBuffer(Damage.class);
    var mortals = harmed.write(Health.class).withEntity().withCommands();

    SystemGroup scouting = world.addFixedStepGroup("scouting", 0.5f);
    scouting.addSystem("scout", tick -> far.scheduleParallel(TurretGame::scout));
    world.addSystem("walk", tick -> walkers.scheduleParallel(TurretGame::walk));
    world.addSystem("strike", tick -> strikers.schedule(this::strike));
    world.addSystem("shoot", tick -> cannons.uses(near).schedule(this::shoot));
    world.addSystem("explode", tick -> blasts.uses(victims).schedule(this::explode));
    world.addSystem("hurt", tick -> mortals.schedule(TurretGame::hurt));
    setEnemies(enemyCount);
  }

  /** Spawns or removes enemies until there are this many. */
  public void setEnemies(int count) {
    List<Entity> alive = enemies.entities();
    world.destroy(alive.subList(Math.min(count, alive.size()), alive.size()));
    for (Entity enemy : world.instantiate(enemyPrefab, Math.max(0, count - alive.size()))) {
      JobRandom random = JobRandom.of(seed, world.ticks(), enemy.bits());
      double angle = random.nextDouble(0, 2 * Math.PI);
      double distance = Math.sqrt(100 + random.nextDouble() * count);
      Transform at = world.get(enemy, Transform.class);
      at.x((float) (distance * StrictMath.sin(angle)));
      at.z((float) (distance * StrictMath.cos(angle)));
      world.get(enemy, Enemy.class).speed(random.nextFloat(0.8f, 1.2f));
    }
    far.forEach(TurretGame::scout);
  }

  public int enemies() {
    return enemies.count();
  }

  public int turretHealth() {
    return world.isAlive(turret) ? world.get(turret, Health.class).points() : 0;
  }

  private static void scout(Transform at, Entity enemy, Commands commands) {
    if (isWithin(at, 0, 0, NEAR_RANGE)) {
      commands.add(enemy, Near.class);
    }
  }

  private static void walk(Enemy enemy, Transform at) {
    float before = distance(at);
    float after = Math.max(before - enemy.speed() * DT, STRIKE_RANGE);
    at.x(at.x() * (after / before));
    at.z(at.z() * (after / before));
  }

  private void strike(Transform at, Enemy enemy, Commands commands) {
    if (isWithin(at, 0, 0, STRIKE_RANGE + 0.001f)) {
      enemy.windUp((enemy.windUp() + 1) % STRIKE_TICKS);
      if (enemy.windUp() == 0) {
        commands.append(turret, Damage.class).amount(1);
      }
    }
  }

  private void shoot(Cannon cannon, Transform barrel, Commands commands) {
    cannon.reload(Math.max(0, cannon.reload() - 1));
    Nearest aim = new Nearest();
    if (cannon.reload() == 0) {
      near.forEach(aim::consider);
    }
    if (aim.distance < CANNON_RANGE) {
      cannon.reload(RELOAD_TICKS);
      barrel.face(aim.x, aim.z);
      commands.add(commands.create(Blast.class), Transform.class).position(aim.x, 0, aim.z);
    }
  }

  private void explode(Blast blast, Transform centre, Entity entity, Commands commands) {
    if (blast.age() == 0) {
      victims.forEach(
          (at, damage) -> {
            if (isWithin(at, centre.x(), centre.z(), BLAST_RADIUS)) {
              damage.add().amount(1);
            }
          });
    } else if (blast.age() == BLAST_TICKS) {
      commands.destroy(entity);
    }
    blast.age(blast.age() + 1);
  }

  private static void hurt(DynamicBuffer<Damage> hits, Health health, Entity e, Commands commands) {
    for (Damage hit : hits) {
      health.points(health.points() - hit.amount());
    }
    hits.clear();
    if (health.points() <= 0) {
      commands.destroy(e);
    }
  }

  private static float distance(Transform at) {
    return (float) Math.sqrt(at.x() * at.x() + at.z() * at.z());
  }

  private static boolean isWithin(Transform at, float x, float z, float range) {
    return (at.x() - x) * (at.x() - x) + (at.z() - z) * (at.z() - z) <= range * range;
  }

  private static final class Nearest {
    float distance = CANNON_RANGE;
    float x;
    float z;

    void consider(Transform at) {
      if (isWithin(at, 0, 0, distance)) {
        distance = distance(at);
        x = at.x();
        z = at.z();
      }
    }
  }
}
