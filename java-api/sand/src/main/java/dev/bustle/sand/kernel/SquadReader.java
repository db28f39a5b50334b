package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Squad.firstLane;

import dev.bustle.sand.kernel.Squad.Scope;
import dev.bustle.sand.program.Node;
import dev.bustle.sand.program.Range;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The twin of {@code squad_reader.h}: it works out a rule's tests and values for a squad. */
final class SquadReader {
  private final Squad squad;
  private final int[][] numbers = new int[2 * (SAND_MAX_DEPTH + 1)][Squad.SIZE];

  SquadReader(Squad squad) {
    this.squad = squad;
  }

  /** Returns the lanes, of those given, for which a test is true. */
  long test(Cells cells, Node node, long lanes, Scope scope, int depth) {
    long rest = lanes;
    switch (node.op()) {
      case SAND_ALL, SAND_ANY -> {
        boolean all = node.op() == SAND_ALL;
        for (int i = 0; i < node.children().size() && rest != 0; i++) {
          long passed = test(cells, node.child(i), rest, scope, depth + 1);
          rest = all ? passed : rest & ~passed;
        }
        return all ? rest : lanes & ~rest;
      }
      case SAND_NOT -> rest = ~test(cells, node.child(0), lanes, scope, depth + 1);
      case SAND_IS, SAND_WAS -> rest = is(cells, node, lanes, squad.aim(node, scope));
      case SAND_CHANCE -> rest = chance(squad.draws(node, scope), node.a());
      default -> rest = compare(cells, node, lanes, scope, depth + 1);
    }
    return lanes & rest;
  }

  /**
   * Works out a value, into an array that lasts until the next one at this depth and side. Lanes
   * that were not asked for mean nothing.
   */
  int[] value(Cells cells, Node node, long lanes, Scope scope, int depth, int side) {
    int[] out = numbers[2 * depth + side];
    switch (node.op()) {
      case SAND_CONSTANT -> Arrays.fill(out, node.a());
      case SAND_MATERIAL, SAND_MATERIAL_WAS -> {
        read(cells, Lockstep.read(cells, node), node, lanes, scope, out);
        for (int lane = 0; lane < squad.size; lane++) {
          out[lane] = cells.tables.lookup[SAND_NUMBER_OF + node.b() + (out[lane] & 0xFF)];
        }
      }
      case SAND_PROPERTY -> read(cells, cells.plane(SAND_DATA + node.b()), node, lanes, scope, out);
      case SAND_COUNT, SAND_COUNT_WAS -> count(cells, node, lanes, out);
      default -> {
        int[] a = value(cells, node.child(0), lanes, scope, depth + 1, 0);
        int[] b = value(cells, node.child(1), lanes, scope, depth + 1, 1);
        combine(node, a, b, scope, out);
      }
    }
    return out;
  }

  /** Returns the lanes in which the first number is the smaller. */
  long less(int[] a, int[] b) {
    long found = 0;
    for (int lane = 0; lane < squad.size; lane++) {
      found |= ((long) a[lane] - b[lane]) >>> 63 << lane;
    }
    return found;
  }

  private long is(Cells cells, Node node, long lanes, int[] aim) {
    ByteBuffer codes = Lockstep.read(cells, node);
    byte[] set = cells.tables.sets[node.b()];
    int[] offsets = cells.tables.offsets[node.a()];
    long found = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = firstLane(rest);
      found |= (long) set[codes.get(squad.at[lane] + offsets[aim[lane]]) & 0xFF] << lane;
    }
    return found;
  }

  private long chance(int[] draws, int odds) {
    long found = 0;
    for (int lane = squad.size - 1; lane >= 0; lane--) {
      found = found << 1 | ((draws[lane] >>> 8) - odds) >>> 31;
    }
    return found;
  }

  private long compare(Cells cells, Node node, long lanes, Scope scope, int depth) {
    int[] a = value(cells, node.child(0), lanes, scope, depth, 0);
    if (node.op() == SAND_LESS || node.op() == SAND_EQUAL) {
      int[] b = value(cells, node.child(1), lanes, scope, depth, 1);
      return node.op() == SAND_LESS ? less(a, b) : ~(less(a, b) | less(b, a));
    }
    int[] draws = node.op() == SAND_ONE_IN ? squad.draws(node, scope) : a;
    long found = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = firstLane(rest);
      int value = a[lane];
      long verdict =
          switch (node.op()) {
            case SAND_ONE_IN -> value <= 1 || Dice.below(draws[lane], value) == 0 ? 1 : 0;
            case SAND_EVERY -> value > 0 && cells.tick() % value == 0 ? 1 : 0;
            default -> value >>> 5 == 0 ? node.a() >>> value & 1 : 0;
          };
      found |= verdict << lane;
    }
    return found;
  }

  private void read(Cells cells, ByteBuffer plane, Node node, long lanes, Scope scope, int[] out) {
    int[] offsets = cells.tables.offsets[node.a()];
    int[] aim = squad.aim(node, scope);
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = firstLane(rest);
      out[lane] = plane.get(squad.at[lane] + offsets[aim[lane]]);
    }
  }

  private void count(Cells cells, Node node, long lanes, int[] out) {
    ByteBuffer codes = Lockstep.read(cells, node);
    byte[] set = cells.tables.sets[node.b()];
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = firstLane(rest);
      out[lane] = cells.count(codes, squad.at[lane], set, node.a() > 4);
    }
  }

  private void combine(Node node, int[] a, int[] b, Scope scope, int[] out) {
    if (node.op() != SAND_RANDOM) {
      for (int lane = 0; lane < squad.size; lane++) {
        out[lane] = Range.calculate(node.op(), a[lane], b[lane]);
      }
      return;
    }
    int[] draws = squad.draws(node, scope);
    for (int lane = 0; lane < squad.size; lane++) {
      long choices = Math.abs((long) a[lane] - b[lane]) + 1;
      out[lane] = Math.min(a[lane], b[lane]) + Dice.below(draws[lane], choices);
    }
  }
}
