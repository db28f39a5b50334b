package dev.bustle.sand;

import dev.bustle.backend.Backend;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@link SandGrid} runs. Immutable. */
public final class SandSettings {
  private static final SandSettings DEFAULTS = new SandSettings(0, null, true, false, 0);

  private final long seed;
  private final @Nullable Backend backend;
  private final boolean sleeping;
  private final boolean torus;
  private final long firstTick;

  private SandSettings(
      long seed, @Nullable Backend backend, boolean sleeping, boolean torus, long firstTick) {
    this.seed = seed;
    this.backend = backend;
    this.sleeping = sleeping;
    this.torus = torus;
    this.firstTick = firstTick;
  }

  /** Returns seed 0, the best backend, sleeping, and walls all round. */
  public static SandSettings defaults() {
    return DEFAULTS;
  }

  /** Sets the seed of every random choice. */
  public SandSettings withSeed(long seed) {
    return new SandSettings(seed, backend, sleeping, torus, firstTick);
  }

  /** Sets what runs the kernels. It changes the speed and never the result. */
  public SandSettings withBackend(Backend backend) {
    return new SandSettings(
        seed, Objects.requireNonNull(backend, "backend"), sleeping, torus, firstTick);
  }

  /**
   * Sets whether chunks that cannot change are skipped. It changes the speed and never the result.
   */
  public SandSettings withSleeping(boolean sleeping) {
    return new SandSettings(seed, backend, sleeping, torus, firstTick);
  }

  /**
   * Sets whether reads of the tick's starting state wrap round the edges, which puts an automaton
   * on a torus. For every other read, and for movement, the edge stays a wall.
   */
  public SandSettings withTorus(boolean torus) {
    return new SandSettings(seed, backend, sleeping, torus, firstTick);
  }

  /** Sets how many ticks a new grid counts as having run, 0 or more, to go on from a saved one. */
  public SandSettings withFirstTick(long ticks) {
    if (ticks < 0) {
      throw new IllegalArgumentException(
          "A grid cannot start at tick " + ticks + ". Give 0 or more.");
    }
    return new SandSettings(seed, backend, sleeping, torus, ticks);
  }

  /** Returns the seed. */
  public long seed() {
    return seed;
  }

  /** Returns the backend, which is {@link Backend#auto()} unless one was set. */
  public Backend backend() {
    return backend == null ? Backend.auto() : backend;
  }

  /** Returns whether chunks sleep. */
  public boolean sleeping() {
    return sleeping;
  }

  /** Returns whether reads of the starting state wrap. */
  public boolean torus() {
    return torus;
  }

  /** Returns the tick at which a new grid starts. */
  public long firstTick() {
    return firstTick;
  }
}
