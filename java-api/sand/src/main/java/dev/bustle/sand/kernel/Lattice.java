package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Node;
import dev.bustle.sand.program.Places;
import dev.bustle.sand.program.Range;
import java.nio.ByteBuffer;

/**
 * The twin of {@code lattice.cpp}. Cells a period apart cannot meet, so each runs its whole rule.
 *
 * <p>A node's random number is a hash of where the cell now is, the node's salt, and a key. The key
 * starts from the tick and the phase, and each round of a loop has its own.
 */
final class Lattice {
  private final Cells cells;
  private int at;

  Lattice(Cells cells) {
    this.cells = cells;
  }

  void run(int left, int right, int top, int bottom) {
    int period = cells.program().period();
    for (int y = top; y < bottom; y += period) {
      int order = Dice.hash(cells.key(SAND_COLUMNS_SALT) + y);
      for (int phase = 0; phase < period; phase++) {
        int key = cells.key(SAND_PHASE_SALT + 16 * (y % period) + phase);
        int first = left + Math.floorMod(Dice.order(order, period, phase) - left, period);
        for (int x = first; x < right; x += period) {
          runCell(x, y, key);
        }
      }
    }
  }

  private void runCell(int x, int y, int key) {
    at = cells.index(x, y);
    if ((cells.flags(at) & (SAND_ON_LATTICE | SAND_DONE)) != SAND_ON_LATTICE) {
      return;
    }
    Node rule = cells.tables.materials[cells.code(at)].lattice();
    if (rule != null) {
      perform(rule, 0, key);
    }
  }

  private void perform(Node node, int turn, int key) {
    switch (node.op()) {
      case SAND_SEQUENCE -> {
        for (int i = 0; i < node.children().size(); i++) {
          perform(node.child(i), turn, key);
        }
      }
      case SAND_IF -> choose(node, turn, key);
      case SAND_REPEAT -> {
        int times = evaluate(node.child(0), turn, key);
        for (int round = 0; round < times; round++) {
          perform(node.child(1), turn, keyOfRound(node, key, round));
        }
      }
      case SAND_EACH_TURN -> {
        for (int round = 0; round < node.b(); round++) {
          perform(node.child(0), Places.unpack(node.a(), round), keyOfRound(node, key, round));
        }
      }
      case SAND_RANDOM_TURN ->
          perform(
              node.child(0), Places.unpack(node.a(), Dice.below(draw(node, key), node.b())), key);
      case SAND_TURN -> perform(node.child(1), evaluate(node.child(0), turn, key) & 7, key);
      default -> {
        int target = place(node, turn, key);
        if (cells.code(target) != SAND_OUTSIDE && write(node, target, turn, key)) {
          cells.acted(cells.xOf(target), cells.yOf(target));
        }
      }
    }
  }

  private void choose(Node node, int turn, int key) {
    int size = node.children().size();
    for (int arm = 0; arm + 1 < size; arm += 2) {
      if (test(node.child(arm), turn, key)) {
        perform(node.child(arm + 1), turn, key);
        return;
      }
    }
    if (size % 2 == 1) {
      perform(node.child(size - 1), turn, key);
    }
  }

  private boolean write(Node node, int target, int turn, int key) {
    switch (node.op()) {
      case SAND_SWAP -> {
        cells.swap(at, target, SAND_MARKS);
        at = target;
      }
      case SAND_COPY -> {
        cells.codes.put(target, cells.codes.get(at));
        cells.flags.put(target, (byte) (cells.flags(at) | SAND_MARKS));
        for (ByteBuffer plane : cells.carried) {
          plane.put(target, plane.get(at));
        }
      }
      case SAND_BECOME -> cells.create(target, node.b(), SAND_MARKS);
      case SAND_BECOME_NUMBER -> {
        int number = evaluate(node.child(0), turn, key);
        if (number < 0 || number >= cells.tables.materials.length) {
          return false;
        }
        cells.create(target, cells.program().codeOf(number), SAND_MARKS);
      }
      default -> {
        ByteBuffer plane = cells.plane(SAND_DATA + node.b());
        int old = plane.get(target);
        int value = Properties.after(node, old, evaluate(node.child(0), turn, key));
        plane.put(target, (byte) value);
        return value != old;
      }
    }
    return true;
  }

  private boolean test(Node node, int turn, int key) {
    return switch (node.op()) {
      case SAND_ALL, SAND_ANY -> {
        boolean decisive = node.op() == SAND_ANY;
        for (int i = 0; i < node.children().size(); i++) {
          if (test(node.child(i), turn, key) == decisive) {
            yield decisive;
          }
        }
        yield !decisive;
      }
      case SAND_NOT -> !test(node.child(0), turn, key);
      case SAND_IS, SAND_WAS ->
          cells.tables.sets[node.b()].has(Lockstep.read(cells, node).get(place(node, turn, key)));
      case SAND_CHANCE -> draw(node, key) >>> 8 < node.a();
      default -> compare(node, evaluate(node.child(0), turn, key), turn, key);
    };
  }

  private boolean compare(Node node, int value, int turn, int key) {
    return switch (node.op()) {
      case SAND_ONE_IN -> value <= 1 || Dice.below(draw(node, key), value) == 0;
      case SAND_EVERY -> value > 0 && cells.tick() % value == 0;
      case SAND_LESS -> value < evaluate(node.child(1), turn, key);
      case SAND_EQUAL -> value == evaluate(node.child(1), turn, key);
      default -> value >>> 5 == 0 && (node.a() >>> value & 1) != 0;
    };
  }

  private int evaluate(Node node, int turn, int key) {
    return switch (node.op()) {
      case SAND_CONSTANT -> node.a();
      case SAND_MATERIAL, SAND_MATERIAL_WAS ->
          cells.numberOf(Lockstep.read(cells, node).get(place(node, turn, key)) & 0xFF);
      case SAND_PROPERTY -> cells.plane(SAND_DATA + node.b()).get(place(node, turn, key));
      case SAND_COUNT, SAND_COUNT_WAS -> Lockstep.count(cells, node, at);
      default -> {
        int a = evaluate(node.child(0), turn, key);
        int b = evaluate(node.child(1), turn, key);
        yield node.op() == SAND_RANDOM
            ? Math.min(a, b) + Dice.below(draw(node, key), Math.abs((long) a - b) + 1)
            : Range.calculate(node.op(), a, b);
      }
    };
  }

  private int place(Node node, int turn, int key) {
    boolean anywhere = node.a() == SAND_ANYWHERE;
    return at + cells.offset(node.a(), anywhere ? Dice.below(draw(node, key), 9) : turn);
  }

  private int draw(Node node, int key) {
    return Dice.hash(Dice.hash(key + node.salt()) + at);
  }

  private static int keyOfRound(Node node, int key, int round) {
    return Dice.hash(Dice.hash(key + node.salt()) + round);
  }
}
