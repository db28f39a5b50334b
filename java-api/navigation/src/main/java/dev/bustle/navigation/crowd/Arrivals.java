package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.route.Target;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;

/** The arrivals of the latest tick. Its entries are used again, so they make no garbage. */
public final class Arrivals {
  /** One arrival, at a place relative to the mesh's origin. */
  public static final class Entry {
    public Target target;
    public int id;
    public int generation;
    public long userId;
    public double time;
    public float x;
    public float y;
    public float z;
    public boolean blocked;

    private Entry(Target target) {
      this.target = target;
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private int size;

  /** Returns the entries, which are only lent, until the next tick. */
  public List<Entry> all() {
    return entries.subList(0, size);
  }

  void clear() {
    size = 0;
  }

  void add(Simulation simulation, int slot, Target target) {
    Entry entry = next(target);
    entry.id = simulation.agents.get(BANK_ID, slot);
    entry.generation = simulation.roster.generation(entry.id);
    entry.userId = simulation.roster.userId(entry.id);
    entry.time = simulation.time;
    entry.x = simulation.agents.x(slot) + 0f;
    entry.y = simulation.height(slot) + 0f;
    entry.z = simulation.agents.z(slot) + 0f;
    entry.blocked = simulation.agents.has(slot, STATE_BLOCKED);
  }

  void write(Tape tape) {
    tape.putInt(size);
    for (Entry entry : all()) {
      entry.target.write(tape);
      tape.putInt(entry.id).putInt(entry.generation).putLong(entry.userId).putDouble(entry.time);
      tape.putFloat(entry.x).putFloat(entry.y).putFloat(entry.z).putBoolean(entry.blocked);
    }
  }

  void read(TapeReader tape, TriangleMesh mesh) {
    clear();
    for (int left = tape.count("the number of arrivals"); left > 0; left--) {
      Entry entry = next(Target.read(tape, mesh));
      entry.id = tape.anyInt();
      entry.generation = tape.anyInt();
      entry.userId = tape.anyLong();
      entry.time = tape.real("an arrival");
      entry.x = tape.floatIn(-1e6, 1e6, "an arrival");
      entry.y = tape.floatIn(-1e6, 1e6, "an arrival");
      entry.z = tape.floatIn(-1e6, 1e6, "an arrival");
      entry.blocked = tape.bool();
    }
  }

  private Entry next(Target target) {
    if (size == entries.size()) {
      entries.add(new Entry(target));
    }
    Entry entry = entries.get(size++);
    entry.target = target;
    return entry;
  }
}
