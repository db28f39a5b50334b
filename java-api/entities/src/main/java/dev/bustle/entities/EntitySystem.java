package dev.bustle.entities;

/**
 * Code that runs in each update. A lambda gives {@link #update}; a class may add the other steps.
 */
@FunctionalInterface
public interface EntitySystem {
  /** Runs once, when the system is added: the place to build queries. */
  default void create(World world) {}

  /** Runs before the first update, and before the first after each {@link #stop}. */
  default void start(World world) {}

  /** Runs on the world's thread, in each update or fixed step. It may leave jobs running. */
  void update(Tick tick);

  /** Runs when a system that has started is switched off or removed, or the world closes. */
  default void stop(World world) {}

  /** Runs once, when the system is removed or the world closes. */
  default void destroy(World world) {}
}
