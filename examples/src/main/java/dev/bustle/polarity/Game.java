package dev.bustle.polarity;

import static java.util.Objects.requireNonNull;

import dev.bustle.backend.Backend;
import dev.bustle.entities.Query0;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.enemies.Enemies;
import dev.bustle.polarity.levels.Director;
import dev.bustle.polarity.levels.Opening;
import dev.bustle.polarity.rules.Beams;
import dev.bustle.polarity.rules.Casualties;
import dev.bustle.polarity.rules.Flight;
import dev.bustle.polarity.rules.Guns;
import dev.bustle.polarity.rules.Hits;
import dev.bustle.polarity.rules.Salvage;
import dev.bustle.polarity.rules.Scenery;
import dev.bustle.polarity.rules.Towing;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;
import dev.bustle.support.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * The game in a world, one {@link Move} at a time. A level's whole state is in the world, and so a
 * checkpoint is a snapshot of it.
 */
public final class Game {
  private final World world;
  private final long seed;
  private final Director director;
  private Backend backend;
  private @Nullable Snapshot empty;
  private @Nullable Snapshot checkpoint;
  private long ticks;

  /** Adds the systems. Add any others, then call {@link #begin}. */
  public Game(World world, long seed, Backend backend) {
    this.world = world;
    this.seed = seed;
    this.backend = backend;
    director = new Director(world);
    Scenery scenery = new Scenery(world);
    Query0 happenings = world.query().with(Happening.class);

    SystemGroup staging = world.addGroup("staging");
    staging.addSystem("forget", tick -> world.destroy(happenings));
    staging.addSystem("direct", director);
    scenery.addScrollingTo(staging);

    SystemGroup moving = world.addGroup("moving");
    Flight.addTo(world, moving);
    Guns.addTo(world, moving);
    Enemies.addTo(world, moving, this::backend);
    Towing.addTo(world, moving);
    scenery.addCollisionsTo(moving);

    SystemGroup fighting = world.addGroup("fighting");
    Hits.addTo(world, fighting);
    Beams.addTo(world, fighting);
    Salvage.addTo(world, fighting);
    Casualties.addTo(world, fighting);
  }

  /** Starts a level afresh. It then plays the same whatever came before it. */
  public void begin(Level level) {
    if (empty == null) {
      empty = world.snapshot();
    }
    world.restore(empty);
    Opening.fill(world, level, seed);
    checkpoint = world.snapshot();
  }

  public void step(Move move) {
    if (move.begin() != null) {
      begin(move.begin());
    } else if (move.retry()) {
      world.restore(requireNonNull(checkpoint));
    }
    int passed = stage().checkpoints();
    ship(0).helm(move.first().bits());
    ship(1).helm(move.second().bits());
    world.update(Arena.DT);
    ticks++;
    if (stage().checkpoints() > passed) {
      checkpoint = world.snapshot();
    }
  }

  /** Copies the game, its checkpoint included, and returns what restores it. */
  public Runnable snapshot() {
    Snapshot then = world.snapshot();
    Snapshot checkpointThen = checkpoint;
    long ticksThen = ticks;
    return () -> {
      world.restore(then);
      checkpoint = checkpointThen;
      ticks = ticksThen;
    };
  }

  /** Counts every step. Unlike the world's clock, it goes on through retries and levels. */
  public long ticks() {
    return ticks;
  }

  public long hash() {
    return Hashes.mix(world.hash(), ticks);
  }

  public long seed() {
    return seed;
  }

  public World world() {
    return world;
  }

  /** Returns a view, which lasts until the next step. */
  public Stage stage() {
    return world.singleton(Stage.class);
  }

  /** Returns a view of the ship in seat 0 or 1, which lasts until the next step. */
  public Ship ship(int seat) {
    return world.get(stage().ship(seat), Ship.class);
  }

  /** Returns how much of the level has been played, from 0 to 1. */
  public double progress() {
    return director.progress();
  }

  /** Returns what flies the flocks. */
  public Backend backend() {
    return backend;
  }

  public void useBackend(Backend backend) {
    this.backend = backend;
  }
}
