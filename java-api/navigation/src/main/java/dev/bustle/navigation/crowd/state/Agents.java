package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * The columns of a crowd's agents, as Java edits them between steps. A slot is an agent's place in
 * the columns, and changes with every sort; {@link Roster} finds it.
 */
public final class Agents {
  /** Columns this far from a multiple of 4 KiB apart do not fight over the same cache sets. */
  private static final int STAGGER = 80;

  private final CrowdFrame frame;
  private Words words = new Words(0);
  private int stride;
  private int bank;
  private int held;

  public Agents(CrowdFrame frame, int capacity) {
    this.frame = frame;
    resize(capacity);
  }

  /** Returns the slots in use. Those of agents that have gone are freed by the next sort. */
  public int held() {
    return held;
  }

  public void setHeld(int held) {
    this.held = held;
  }

  /** Turns to the bank that the next sort fills. */
  public void swapBanks() {
    bank ^= 1;
    frame.setInteger(FRAME_BANK, bank);
  }

  /** Returns a new slot for an id, with all its columns zero. */
  public int append(int id) {
    if (Math.max(held, id) >= capacity()) {
      resize(Math.max(held, id) / 2 * 3);
    }
    for (int column = 0; column < BANK_COLUMNS; column++) {
      set(column, held, 0);
    }
    set(BANK_ID, held, id);
    for (int word = 0; word < AIM_WORDS; word++) {
      setAim(id, word, 0);
    }
    return held++;
  }

  /** Frees the slots of agents that have gone, keeping the order of the rest. */
  public void dropGone() {
    int kept = 0;
    for (int slot = 0; slot < held; slot++) {
      if (mode(slot) != MODE_GONE) {
        for (int column = 0; column < 3 + BANK_COLUMNS; column++) {
          words.ints().put(lasting(column) + kept, words.ints().get(lasting(column) + slot));
        }
        kept++;
      }
    }
    held = kept;
  }

  public IntBuffer ints() {
    return words.ints();
  }

  public FloatBuffer floats() {
    return words.floats();
  }

  /** Returns where a {@code BANK_*} column starts in {@link #ints} and {@link #floats}. */
  public int column(int column) {
    return bank(column);
  }

  /** Returns where an agent is heading, or else where it stands. */
  public float waypointX(int slot) {
    return hasWaypoint(slot) ? getFloat(BANK_WAYPOINT_X, slot) : x(slot);
  }

  public float waypointZ(int slot) {
    return hasWaypoint(slot) ? getFloat(BANK_WAYPOINT_Z, slot) : z(slot);
  }

  /** Reads a {@code BANK_*} column. */
  public int get(int column, int slot) {
    return words.ints().get(bank(column) + slot);
  }

  public float getFloat(int column, int slot) {
    return words.floats().get(bank(column) + slot);
  }

  public void set(int column, int slot, int value) {
    words.ints().put(bank(column) + slot, value);
  }

  public void setFloat(int column, int slot, float value) {
    words.floats().put(bank(column) + slot, value);
  }

  public int mode(int slot) {
    return get(BANK_STATE, slot) & MODE_MASK;
  }

  public boolean has(int slot, int stateBits) {
    return (get(BANK_STATE, slot) & stateBits) != 0;
  }

  public float x(int slot) {
    return words.floats().get(AGENT_X * stride + slot);
  }

  public float y(int slot) {
    return words.floats().get(AGENT_Y * stride + slot);
  }

  public float z(int slot) {
    return words.floats().get(AGENT_Z * stride + slot);
  }

  public void place(int slot, int triangle, float x, float y, float z) {
    set(BANK_TRIANGLE, slot, triangle);
    words.floats().put(AGENT_X * stride + slot, x);
    words.floats().put(AGENT_Y * stride + slot, y);
    words.floats().put(AGENT_Z * stride + slot, z);
  }

  /** Reads an {@code AIM_*} word. */
  public float aim(int id, int word) {
    return words.floats().get(AGENT_AIMS * stride + id * AIM_WORDS + word);
  }

  public void setAim(int id, int word, float value) {
    words.floats().put(AGENT_AIMS * stride + id * AIM_WORDS + word, value);
  }

  /** Copies out what lasts from step to step: positions, the current bank, and the aims. */
  public int[] save(int ids) {
    int[] saved = new int[(3 + BANK_COLUMNS) * held + AIM_WORDS * ids];
    for (int column = 0; column < 3 + BANK_COLUMNS; column++) {
      words.ints().get(lasting(column), saved, column * held, held);
    }
    words.ints().get(AGENT_AIMS * stride, saved, (3 + BANK_COLUMNS) * held, AIM_WORDS * ids);
    return saved;
  }

  public void load(int[] saved, int ids) {
    int slots = (saved.length - AIM_WORDS * ids) / (3 + BANK_COLUMNS);
    TapeReader.require(
        slots >= 0
            && slots <= 2 * ids + 2 * CROWD_BATCH
            && saved.length == (3 + BANK_COLUMNS) * slots + AIM_WORDS * ids,
        "the number of agents");
    if (Math.max(slots, ids) > capacity()) {
      resize(Math.max(slots, ids));
    }
    held = slots;
    for (int column = 0; column < 3 + BANK_COLUMNS; column++) {
      words.ints().put(lasting(column), saved, column * held, held);
    }
    words.ints().put(AGENT_AIMS * stride, saved, (3 + BANK_COLUMNS) * held, AIM_WORDS * ids);
  }

  private boolean hasWaypoint(int slot) {
    return mode(slot) != MODE_STILL && !has(slot, STATE_CROSSING);
  }

  private int lasting(int index) {
    return index < 3 ? (AGENT_X + index) * stride : bank(index - 3);
  }

  private int bank(int column) {
    return (AGENT_BANKS + bank * BANK_COLUMNS + column) * stride;
  }

  /** Leaves a vector to spare, so that no clamp to the last slot changes a true index. */
  private int capacity() {
    return stride - CROWD_ALIGN;
  }

  private void resize(int capacity) {
    int wider = (capacity + CROWD_ALIGN) / 1024 * 1024 + STAGGER;
    wider += wider < capacity + 2 * CROWD_ALIGN ? 1024 : 0;
    Words grown = new Words((long) wider * AGENT_COLUMNS);
    grown.ints().put(AGENT_AIMS * wider, words.ints(), AGENT_AIMS * stride, AIM_WORDS * stride);
    for (int column = 0; column < AGENT_COLUMNS; column++) {
      if (column < AGENT_BODIES || column >= AGENT_BANKS) {
        grown.ints().put(column * wider, words.ints(), column * stride, held);
      }
    }
    words = grown;
    stride = wider;
    frame.setTable(TABLE_AGENTS, words);
    frame.setInteger(FRAME_STRIDE, stride);
  }
}
