package dev.bustle.viewer;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Turns real time into ticks of a fixed length: pause, single steps, speed and rewinding. */
public final class Playback {
  static final float SLOWEST = 1 / 8f;
  static final float FASTEST = 16;

  /** A frame stops ticking after this long, so that a slow simulation still answers input. */
  private static final long FRAME_NANOSECONDS = 50_000_000;

  private final LongSupplier nanoseconds;
  private final boolean watched;
  private final History history = new History();
  private final Average tickMilliseconds = new Average();
  private @Nullable Simulation simulation;
  private Consumer<Runnable> aroundTick = Runnable::run;
  private long lastTick = Long.MAX_VALUE;
  private boolean rewindable = true;
  private boolean paused;
  private float speed = 1;
  private boolean stepWanted;
  private long lastTickStart;

  /** The ticks that real time has paid for and that have not run. */
  private double owed;

  /**
   * Starts at normal speed.
   *
   * @param watched whether a person waits for each frame. If not, no tick is dropped, so a picture
   *     is the same on a slow machine.
   */
  Playback(LongSupplier nanoseconds, boolean watched) {
    this.nanoseconds = nanoseconds;
    this.watched = watched;
    lastTickStart = nanoseconds.getAsLong();
  }

  public boolean isPaused() {
    return paused;
  }

  public void pause(boolean paused) {
    this.paused = paused;
  }

  public float speed() {
    return speed;
  }

  public void speed(float speed) {
    this.speed = Math.max(SLOWEST, Math.min(FASTEST, speed));
  }

  /** Pauses, and runs one tick in this frame. */
  public void stepOnce() {
    paused = true;
    stepWanted = true;
  }

  /** Goes back to the snapshot before this tick. */
  public void rewind() {
    if (simulation != null) {
      seek(simulation.ticks() - 1);
    }
  }

  /** Drops all snapshots, for when they no longer fit the simulation. */
  public void forget() {
    history.clear();
  }

  /** Keeps no history, for a run whose every tick is written to a file. */
  public void forbidRewinding() {
    rewindable = false;
    forget();
  }

  /** Ends the run once the simulation has counted this many ticks. */
  public void endAt(long tick) {
    lastTick = tick;
  }

  /** Hands every tick to something that runs it, such as a timer. */
  public void runTicksThrough(Consumer<Runnable> aroundTick) {
    this.aroundTick = aroundTick;
  }

  void seek(long tick) {
    if (simulation != null) {
      history.seek(simulation, tick);
    }
    owed = 0;
  }

  void follow(@Nullable Simulation next) {
    if (next != simulation) {
      simulation = next;
      owed = 0;
      forget();
    }
  }

  void advance(double seconds) {
    Simulation running = simulation;
    boolean single = stepWanted;
    stepWanted = false;
    if (running == null) {
      return;
    }
    if (single && !isOver()) {
      tick(running);
    }
    owed += paused ? 0 : seconds * speed * running.tickRate();
    long start = nanoseconds.getAsLong();
    // The margin keeps a frame that is exactly a tick long from rounding to none.
    while (!paused && owed >= 1 - 1e-4 && !isOver()) {
      tick(running);
      boolean late = watched && nanoseconds.getAsLong() - start >= FRAME_NANOSECONDS;
      owed = late ? owed % 1 : Math.max(0, owed - 1);
    }
  }

  private void tick(Simulation running) {
    if (rewindable) {
      history.beforeTick(running);
    }
    lastTickStart = nanoseconds.getAsLong();
    aroundTick.accept(running::step);
    tickMilliseconds.add((double) (nanoseconds.getAsLong() - lastTickStart) / 1e6);
  }

  boolean hasEnd() {
    return lastTick != Long.MAX_VALUE;
  }

  boolean isOver() {
    return simulation != null && simulation.ticks() >= lastTick;
  }

  float alpha() {
    return paused ? 1 : (float) Math.min(1, owed);
  }

  @Nullable Simulation simulation() {
    return simulation;
  }

  long lastTickStart() {
    return lastTickStart;
  }

  History history() {
    return history;
  }

  Average tickMilliseconds() {
    return tickMilliseconds;
  }
}
