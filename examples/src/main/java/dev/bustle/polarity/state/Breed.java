package dev.bustle.polarity.state;

/** The kinds of enemy. */
public enum Breed {
  DRONE(60, 0.55f, 10, 5.5f),
  SENTRY(300, 0.85f, 12, 3.5f),
  WASP(180, 0.65f, 12, 5.5f),
  HORNET(260, 0.75f, 14, 6.5f),
  LANCER(260, 0.7f, 20, 5),
  GUNSHIP(800, 1.15f, 15, 4),
  RAIDER(560, 0.85f, 14, 7),
  BIRD(30, 0.32f, 8, 8),
  MINION(130, 0.6f, 8, 12),
  BOSS(8000, 2.4f, 18, 2.5f);

  private final float health;
  private final float radius;
  private final int damage;
  private final float speed;

  Breed(float health, float radius, int damage, float speed) {
    this.health = health;
    this.radius = radius;
    this.damage = damage;
    this.speed = speed;
  }

  public float health() {
    return health;
  }

  public float radius() {
    return radius;
  }

  /** Returns the damage of its shot and of its touch, which is also its worth as scrap. */
  public int damage() {
    return damage;
  }

  public float speed() {
    return speed;
  }
}
