package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Behaviour;
import dev.bustle.sand.program.Move;
import dev.bustle.sand.program.Node;
import dev.bustle.sand.program.Program;
import java.util.BitSet;
import java.util.List;

/**
 * The materials that are in a grid or could come to be. Passes that none of them needs are skipped,
 * so a loaded pack costs nothing until it is used. Immutable.
 */
public final class Cast {
  private final Program program;
  private final BitSet possible;
  private final BitSet inLockstep = new BitSet();
  private final boolean[] acts = new boolean[256];
  public final boolean lockstep;
  public final boolean lattice;
  final boolean liquids;
  final boolean scripts;
  public final List<Move> moves;

  Cast(Program program, BitSet present) {
    this.program = program;
    possible = (BitSet) present.clone();
    for (int known = -1; known != possible.cardinality(); ) {
      known = possible.cardinality();
      for (int code : possible.stream().toArray()) {
        addProducts(code);
      }
    }
    List<Behaviour> members = possible.stream().mapToObj(program::material).toList();
    lockstep = !inLockstep.isEmpty();
    lattice = members.stream().anyMatch(m -> m.lattice() != null);
    scripts = members.stream().anyMatch(m -> m.definition().script() != null);
    liquids = members.stream().anyMatch(m -> (~m.traits() & (SAND_FALLS | SAND_FLUID)) == 0);
    moves =
        Move.ALL.stream()
            .filter(move -> members.stream().anyMatch(m -> move.fitsMover(m.traits())))
            .toList();
  }

  Cast with(int code) {
    if (possible.get(code)) {
      return this;
    }
    BitSet more = (BitSet) possible.clone();
    more.set(code);
    return new Cast(program, more);
  }

  /** Tells whether a material has a rule, a script or a reaction that could ever do anything. */
  boolean acts(int code) {
    return acts[code];
  }

  private void addProducts(int code) {
    Behaviour material = program.material(code);
    Node simple = material.lockstep();
    Node general = material.lattice();
    if (simple != null && addProducts(simple)) {
      inLockstep.set(code);
    }
    if (general != null) {
      addProducts(general);
    }
    if (material.definition().script() != null) {
      possible.set(0, program.materials().size());
    }
    acts[code] = inLockstep.get(code) || general != null || material.definition().script() != null;
  }

  private boolean addProducts(Node node) {
    switch (node.op()) {
      case SAND_BECOME -> possible.set(node.b());
      case SAND_BECOME_NUMBER -> possible.set(0, program.materials().size());
      case SAND_REACT -> {
        if (!program.set(node.a()).toBits().intersects(possible)) {
          return false;
        }
        possible.set(node.b() & 0xFF);
        possible.set(node.b() >> 8);
        possible.clear(SAND_OUTSIDE);
      }
      default -> {
        boolean makes = false;
        for (Node child : node.children()) {
          makes |= addProducts(child);
        }
        return makes;
      }
    }
    return true;
  }
}
