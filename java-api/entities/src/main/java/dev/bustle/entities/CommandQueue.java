package dev.bustle.entities;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that wait for a replay, in the order that their queries were called. */
final class CommandQueue {
  private final World world;
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable Commands callers;
  private int serials;

  /** The commands of each batch of one job, or the caller's alone. */
  static final class Entry {
    final @Nullable Commands[] batches;
    final int firstSerial;

    private Entry(int batches, int firstSerial) {
      this.batches = new Commands[batches];
      this.firstSerial = firstSerial;
    }

    volatile boolean failed;
  }

  CommandQueue(World world) {
    this.world = world;
  }

  Commands forCaller() {
    Commands commands = callers;
    if (commands == null) {
      Entry entry = reserve(1);
      commands = new Commands(world.gate, entry.firstSerial);
      entry.batches[0] = commands;
      callers = commands;
    }
    return commands;
  }

  Entry reserve(int batches) {
    Entry entry = new Entry(batches, serials);
    serials += batches;
    entries.add(entry);
    callers = null;
    return entry;
  }

  /** Replays all but the commands of jobs that failed, then throws the first failure. */
  void replay() {
    if (entries.isEmpty()) {
      return;
    }
    List<Entry> due = List.copyOf(entries);
    entries.clear();
    callers = null;
    List<RuntimeException> failures = new ArrayList<>();
    for (Entry entry : due) {
      for (Commands commands : entry.batches) {
        if (commands != null && !entry.failed) {
          commands.closed = true;
          new Replay(world, commands).run(failures::add);
        }
      }
    }
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }
}
