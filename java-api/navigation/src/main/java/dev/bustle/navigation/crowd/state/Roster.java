package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.Crowd;
import java.util.Arrays;

/**
 * Who is in a crowd: each id's slot and generation, and the counts. Steps only mark it stale, and
 * it is rebuilt when next asked, so a run that asks nothing pays nothing. Any number of threads may
 * ask at once.
 */
public final class Roster {
  public static final int ABSENT = -1;

  private final Agents agents;
  private int[] slots;
  private int[] generations;
  private long[] userIds = {};
  private int ids;
  private long entered;

  private volatile boolean fresh = true;
  private int present;
  private int lowestFree;

  public Roster(Agents agents, int capacity) {
    this.agents = agents;
    slots = new int[capacity];
    Arrays.fill(slots, ABSENT);
    generations = new int[capacity];
  }

  /** Returns one more than the highest id ever used. */
  public int ids() {
    return ids;
  }

  public int generation(int id) {
    return generations[id];
  }

  public int slotOf(int id) {
    refresh();
    return slots[id];
  }

  public int slotOf(int id, int generation) {
    return id >= 0 && id < ids && generations[id] == generation ? slotOf(id) : ABSENT;
  }

  /** Returns the slot of each id, or {@link #ABSENT}. It is only lent, until the next change. */
  public int[] slotsById() {
    refresh();
    return slots;
  }

  public long userId(int id) {
    return id < userIds.length ? userIds[id] : 0;
  }

  public void setUserId(int id, long userId) {
    if (userId != userId(id)) {
      userIds = id < userIds.length ? userIds : Arrays.copyOf(userIds, slots.length);
      userIds[id] = userId;
    }
  }

  public int present() {
    refresh();
    return present;
  }

  /** Returns how many went on arrival, as against being removed. */
  public long left() {
    return entered - present();
  }

  /** Gives a new agent the lowest free id, and returns its slot. */
  public int admit() {
    refresh();
    while (lowestFree < ids && slots[lowestFree] != ABSENT) {
      lowestFree++;
    }
    int id = lowestFree;
    if (id == slots.length) {
      slots = Arrays.copyOf(slots, id + id / 2 + 16);
      Arrays.fill(slots, id, slots.length, ABSENT);
      generations = Arrays.copyOf(generations, slots.length);
    }
    slots[id] = agents.append(id);
    ids = Math.max(ids, id + 1);
    generations[id] = generations[id] % Integer.MAX_VALUE + 1;
    setUserId(id, 0);
    entered++;
    present++;
    return slots[id];
  }

  public void dismiss(int id) {
    agents.set(BANK_STATE, slotOf(id), MODE_GONE);
    slots[id] = ABSENT;
    lowestFree = Math.min(lowestFree, id);
    entered--;
    present--;
  }

  public void markStale() {
    fresh = false;
  }

  /** Reads the id of an agent that is present. */
  public int readPresent(TapeReader tape) {
    int id = tape.below(ids, "an agent's id");
    TapeReader.require(slotOf(id) != ABSENT, "an agent's id");
    return id;
  }

  public void write(Tape tape) {
    tape.putLong(entered).putInt(ids);
    for (int id = 0; id < ids; id++) {
      tape.putInt(generations[id]);
    }
    int named = Math.min(userIds.length, ids);
    while (named > 0 && userIds[named - 1] == 0) {
      named--;
    }
    tape.putInt(named);
    for (int id = 0; id < named; id++) {
      tape.putLong(userIds[id]);
    }
  }

  public void read(TapeReader tape) {
    entered = tape.tally("the number who entered");
    ids = tape.count("the number of ids");
    TapeReader.require(ids <= Crowd.MAX_AGENTS, "the number of ids");
    slots = slots.length < ids ? new int[ids] : slots;
    generations = new int[slots.length];
    for (int id = 0; id < ids; id++) {
      generations[id] = tape.anyInt();
      TapeReader.require(generations[id] > 0, "a generation");
    }
    userIds = new long[tape.below(ids + 1, "the number of user ids")];
    Arrays.setAll(userIds, id -> tape.anyLong());
    markStale();
  }

  private void refresh() {
    if (!fresh) {
      rebuild();
    }
  }

  private synchronized void rebuild() {
    if (fresh) {
      return;
    }
    Arrays.fill(slots, ABSENT);
    present = 0;
    for (int slot = 0; slot < agents.held(); slot++) {
      if (agents.mode(slot) != MODE_GONE) {
        slots[agents.get(BANK_ID, slot)] = slot;
        present++;
      }
    }
    lowestFree = 0;
    fresh = true;
  }
}
