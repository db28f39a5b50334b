package dev.bustle.viewer;

import java.util.Map;
import java.util.TreeMap;

/** The latest snapshots of a simulation, as many as fit in a share of the heap. */
final class History {
  private static final int MOST_SNAPSHOTS = 240;
  private static final double SECONDS_APART = 0.5;
  private static final long BUDGET = Math.min(512L << 20, Runtime.getRuntime().maxMemory() / 4);

  private final TreeMap<Long, Runnable> snapshots = new TreeMap<>();

  /** Forgets the future that a rewind left, and takes a snapshot if one is due. */
  void beforeTick(Simulation simulation) {
    long now = simulation.ticks();
    snapshots.tailMap(now, true).clear();
    if (snapshots.isEmpty() || now - snapshots.lastKey() >= SECONDS_APART * simulation.tickRate()) {
      keep(simulation);
    }
  }

  private void keep(Simulation simulation) {
    long room = Math.min(MOST_SNAPSHOTS, BUDGET / Math.max(1, simulation.snapshotBytes()));
    while (!snapshots.isEmpty() && snapshots.size() >= room) {
      snapshots.pollFirstEntry();
    }
    if (room > 0) {
      snapshots.put(simulation.ticks(), simulation.snapshot());
    }
  }

  /**
   * Restores the last snapshot that is no later than a tick, if there is one. The present is kept
   * to return to.
   */
  void seek(Simulation simulation, long tick) {
    Map.Entry<Long, Runnable> found = snapshots.floorEntry(tick);
    if (found != null) {
      if (simulation.ticks() > snapshots.lastKey()) {
        keep(simulation);
      }

      found.getValue().run();
    }
  }

  long first(long ifEmpty) {
    return snapshots.isEmpty() ? ifEmpty : snapshots.firstKey();
  }

  long last(long ifEmpty) {
    return snapshots.isEmpty() ? ifEmpty : snapshots.lastKey();
  }

  void clear() {
    snapshots.clear();
  }
}
