package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.support.Hashes;
import java.util.List;

/** An immutable copy of all that decides a crowd's future. */
public final class SavedState {
  private static final int[] HASHED_INTS = {BANK_ID, BANK_STATE, BANK_TRIANGLE, BANK_ROUTE};
  private static final int[] HASHED_FLOATS = {
    BANK_HEADING_X,
    BANK_HEADING_Z,
    BANK_SPEED,
    BANK_RADIUS,
    BANK_TOP_SPEED,
    BANK_WAYPOINT_X,
    BANK_WAYPOINT_Z
  };

  final TriangleMesh level;
  final int[] words;
  final List<int[]> blocks;

  SavedState(TriangleMesh level, int[] words, List<int[]> blocks) {
    this.level = level;
    this.words = words;
    this.blocks = blocks;
  }

  public static SavedState of(Simulation from) {
    Tape tape = write(from, new Tape(true));
    return new SavedState(from.earthworks.freeze(), tape.words(), tape.blocks());
  }

  public long ticks() {
    return new TapeReader(words, blocks, true).anyLong();
  }

  public boolean fits(Simulation simulation) {
    return level.baseFingerprint() == simulation.mesh.baseFingerprint();
  }

  public void restoreInto(Simulation to) {
    read(to, new TapeReader(words, blocks, true));
  }

  /** Throws {@link IllegalArgumentException} unless a crowd could run on from it. */
  void check() {
    read(new Simulation(level, 0, Rules.DEFAULTS), new TapeReader(words, blocks, false));
  }

  /** Hashes agents in the order of their slots, which breaks ties and so is state too. */
  public static long hash(Simulation of) {
    long hash = of.earthworks.freeze().fingerprint();
    for (int word : write(of, new Tape(false)).words()) {
      hash = Hashes.mix(hash, word);
    }
    Agents agents = of.agents;
    for (int slot = 0; slot < agents.held(); slot++) {
      if (agents.mode(slot) == MODE_GONE) {
        continue;
      }
      for (int column : HASHED_INTS) {
        hash = Hashes.mix(hash, agents.get(column, slot));
      }
      hash = mix(mix(mix(hash, agents.x(slot)), of.height(slot)), agents.z(slot));
      for (int column : HASHED_FLOATS) {
        hash = mix(hash, agents.getFloat(column, slot));
      }
      for (int word = 0; word < AIM_WORDS; word++) {
        hash = mix(hash, agents.aim(agents.get(BANK_ID, slot), word));
      }
    }
    return hash;
  }

  private static Tape write(Simulation from, Tape tape) {
    tape.putLong(from.ticks).putLong(from.steps).putDouble(from.time).putLong(from.reviewed);
    tape.putFloat(from.largestRadius).putFloat(from.briskest).putBoolean(from.extremesStale);
    from.rules.write(tape);
    from.roster.write(tape);
    tape.putBlock(() -> from.agents.save(from.roster.ids()));
    from.habits.write(tape, from.roster.ids());
    from.planner.write(tape);
    from.pursuits.write(tape);
    from.arrivals.write(tape);
    return tape;
  }

  private void read(Simulation to, TapeReader tape) {
    to.earthworks.restore(level);
    to.ticks = tape.tally("the number of ticks");
    to.steps = tape.tally("the number of steps");
    to.time = tape.doubleIn(0, 1e15, "the time");
    to.reviewed = tape.tally("the time");
    to.largestRadius = tape.floatIn(0, 10, "the largest radius");
    to.briskest = tape.floatIn(0, 401, "the highest speed");
    to.extremesStale = tape.bool();
    to.rules = Rules.read(tape);
    to.roster.read(tape);
    to.agents.load(tape.block(), to.roster.ids());
    if (!tape.isTrusted()) {
      new AgentCheck(to).run();
    }
    to.habits.read(tape, to.roster.ids());
    to.planner.read(tape);
    to.pursuits.read(tape);
    to.arrivals.read(tape, to.mesh);
    tape.finish();
    to.keysStale = true;
  }

  /** Adding zero drops the sign of a zero, on which backends may differ and nothing depends. */
  private static long mix(long hash, float value) {
    return Hashes.mix(hash, Float.floatToIntBits(value + 0f));
  }
}
