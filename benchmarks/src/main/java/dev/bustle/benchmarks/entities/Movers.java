package dev.bustle.benchmarks.entities;

/** Entities with a position and a velocity of three floats each, kept by one library. */
interface Movers extends AutoCloseable {
  float DT = 1 / 60f;

  /** Creates them one by one: number i at x = i, with a velocity of 1, 2, 3. */
  void create();

  /** Adds velocity times {@link #DT} to every position. */
  void move();

  /** Adds a component of one int to each, then removes it from each. */
  void addAndRemove();

  /** Destroys them one by one. */
  void destroy();

  /** Returns the sum of every y, which shows that each library did the same work. */
  double sumOfY();

  @Override
  void close();

  static Movers of(String library, int count) {
    return switch (library) {
      case "artemis" -> new ArtemisMovers(count);
      case "dominion" -> new DominionMovers(count);
      case "bulk" -> new BustleMovers.InBulk(count);
      default -> new BustleMovers(count);
    };
  }
}
