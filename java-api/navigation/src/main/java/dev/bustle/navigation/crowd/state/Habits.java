package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;

/** Priorities and limits, by id. A crowd in which nobody ever had any pays nothing for them. */
public final class Habits {
  private final CrowdFrame frame;
  private boolean inUse;

  public Habits(CrowdFrame frame) {
    this.frame = frame;
  }

  public boolean inUse() {
    return inUse;
  }

  /** Reads a {@code HABIT_*} word. */
  public float get(int id, int word) {
    return inUse ? frame.table(TABLE_HABITS).floats().get(id * HABIT_WORDS + word) : 0;
  }

  /** {@code ids} is one more than the highest id ever used. */
  public void set(int id, int ids, float priority, float turnRate, float acceleration) {
    if (!inUse && priority == 0 && turnRate == 0 && acceleration == 0) {
      return;
    }
    Words table = frame.table(TABLE_HABITS);
    if (!inUse || table.length() < ids * HABIT_WORDS) {
      Words grown = new Words((ids + ids / 2L) * HABIT_WORDS);
      grown.ints().put(0, table.ints(), 0, inUse ? table.length() : 0);
      table = grown;
      frame.setTable(TABLE_HABITS, table);
      inUse = true;
    }
    table.floats().put(id * HABIT_WORDS + HABIT_PRIORITY, priority);
    table.floats().put(id * HABIT_WORDS + HABIT_TURN_RATE, turnRate);
    table.floats().put(id * HABIT_WORDS + HABIT_ACCELERATION, acceleration);
  }

  public void write(Tape tape, int ids) {
    int written = inUse ? ids : 0;
    while (written > 0 && isPlain(written - 1)) {
      written--;
    }
    tape.putInt(written);
    for (int id = 0; id < written; id++) {
      tape.putFloat(get(id, HABIT_PRIORITY));
      tape.putFloat(get(id, HABIT_TURN_RATE)).putFloat(get(id, HABIT_ACCELERATION));
    }
  }

  public void read(TapeReader tape, int ids) {
    inUse = false;
    for (int id = 0, count = tape.below(ids + 1, "the number of habits"); id < count; id++) {
      set(id, ids, tape.floatIn(-100, 100, "a priority"), readLimit(tape), readLimit(tape));
    }
  }

  private static float readLimit(TapeReader tape) {
    float limit = tape.floatIn(0, 1e6, "an agent's limit");
    TapeReader.require(limit == 0 || limit >= 0.01f, "an agent's limit");
    return limit;
  }

  private boolean isPlain(int id) {
    return get(id, HABIT_PRIORITY) == 0
        && get(id, HABIT_TURN_RATE) == 0
        && get(id, HABIT_ACCELERATION) == 0;
  }
}
