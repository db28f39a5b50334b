package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Eights.*;

import dev.bustle.sand.program.Behaviour;
import dev.bustle.sand.program.Node;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The twin of {@code lockstep.cpp}. Every cell of a row decides on the same state. Then those that
 * change only themselves do so, and then the reactions happen, in three classes of columns.
 */
final class Lockstep {
  private final int[] columns = new int[SAND_MAX_SIDE];
  private final Node[] actions = new Node[SAND_MAX_SIDE];

  void run(Cells cells, int left, int right, int top, int bottom) {
    for (int y = top; y < bottom; y += 3) {
      commit(cells, y, decide(cells, y, left, right));
    }
  }

  private int decide(Cells cells, int y, int left, int right) {
    int row = cells.index(0, y);
    int key = cells.key(SAND_ROLL_SALT);
    int count = 0;
    for (int x = left; x < right; x += LANES) {
      long ready =
          fits(cells.flags.getLong(row + x), SAND_IN_LOCKSTEP | SAND_DONE, SAND_IN_LOCKSTEP);
      long rolls = ready == 0 ? 0 : Dice.rolls(key, row + x);
      for (; ready != 0; ready &= ready - 1) {
        int lane = firstLane(ready);
        int roll = (int) (rolls >>> (8 * lane)) & 0xFF;
        Node action = decideCell(cells, row + x + lane, roll);
        if (action != null) {
          columns[count] = x + lane;
          actions[count++] = action;
        }
      }
    }
    return count;
  }

  private static @Nullable Node decideCell(Cells cells, int at, int roll) {
    Behaviour material = cells.tables.materials[cells.code(at)];
    Node rule = material.lockstep();
    if (rule == null || roll > material.gate()) {
      return null;
    }
    return roll >= material.aloneFrom() || cells.touchesPartner(at)
        ? choose(cells, rule, at, roll)
        : null;
  }

  private static @Nullable Node choose(Cells cells, Node node, int at, int roll) {
    if (node.op() != SAND_IF) {
      return node.op() == SAND_SEQUENCE ? null : node;
    }
    int size = node.children().size();
    for (int arm = 0; arm + 1 < size; arm += 2) {
      if (test(cells, node.child(arm), at, roll)) {
        return choose(cells, node.child(arm + 1), at, roll);
      }
    }
    return size % 2 == 0 ? null : choose(cells, node.child(size - 1), at, roll);
  }

  private static boolean test(Cells cells, Node node, int at, int roll) {
    return switch (node.op()) {
      case SAND_ALL, SAND_ANY -> {
        boolean decisive = node.op() == SAND_ANY;
        for (int i = 0; i < node.children().size(); i++) {
          if (test(cells, node.child(i), at, roll) == decisive) {
            yield decisive;
          }
        }
        yield !decisive;
      }
      case SAND_NOT -> !test(cells, node.child(0), at, roll);
      case SAND_IS, SAND_WAS ->
          cells.tables.sets[node.b()][read(cells, node).get(at + cells.offset(node.a(), 0)) & 0xFF]
              != 0;
      case SAND_ROLL -> ((roll - node.a()) & 0xFF) < node.b();
      case SAND_CHANCE -> {
        int draw = 0;
        for (int digit = 0; digit < 3; digit++) {
          draw = draw << 8 | Dice.roll(cells.key(node.salt() + digit), at);
        }
        yield draw < node.a();
      }
      case SAND_EVERY -> node.child(0).a() > 0 && cells.tick() % node.child(0).a() == 0;
      default -> (node.a() >>> count(cells, node.child(0), at) & 1) != 0;
    };
  }

  /** Returns the plane of codes that a node reads. */
  static ByteBuffer read(Cells cells, Node node) {
    return node.readsStart() ? cells.plane(SAND_START) : cells.codes;
  }

  private static int count(Cells cells, Node node, int at) {
    return cells.count(read(cells, node), at, cells.tables.sets[node.b()], node.a() > 4);
  }

  private void commit(Cells cells, int y, int count) {
    int row = cells.index(0, y);
    int reactions = 0;
    for (int i = 0; i < count; i++) {
      if (actions[i].op() == SAND_BECOME) {
        cells.create(row + columns[i], actions[i].b(), SAND_MARKS);
        cells.acted(columns[i], y);
      } else {
        columns[reactions] = columns[i];
        actions[reactions++] = actions[i];
      }
    }
    int order = Dice.hash(cells.key(SAND_COLUMNS_SALT) + y);
    for (int phase = 0; phase < 3; phase++) {
      int residue = Dice.order(order, 3, phase);
      for (int i = 0; i < reactions; i++) {
        if (columns[i] % 3 == residue && react(cells, actions[i], row + columns[i])) {
          cells.acted(columns[i], y);
        }
      }
    }
  }

  /** Takes the first partner that is not done, going either way round from a random side. */
  private static boolean react(Cells cells, Node node, int at) {
    if ((cells.flags(at) & SAND_DONE) != 0) {
      return false;
    }
    int draw = Dice.hash(cells.key(SAND_PARTNER_SALT) + at);
    for (int side = 0; side < 4; side++) {
      int partner = at + cells.offset(SAND_ANYWHERE, (draw + side * (1 + (draw >>> 1 & 2))) & 3);
      if (cells.tables.sets[node.a()][cells.code(partner)] != 0
          && (cells.flags(partner) & SAND_DONE) == 0) {
        createUnlessOutside(cells, at, node.b() & 0xFF);
        createUnlessOutside(cells, partner, node.b() >> 8);
        return true;
      }
    }
    return false;
  }

  private static void createUnlessOutside(Cells cells, int at, int code) {
    if (code != SAND_OUTSIDE) {
      cells.create(at, code, SAND_MARKS);
    }
  }
}
