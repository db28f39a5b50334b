package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Properties;
import dev.bustle.sand.program.Behaviour;
import dev.bustle.sand.program.CodeSet;
import dev.bustle.sand.program.Move;
import dev.bustle.sand.program.Node;
import dev.bustle.sand.program.Places;
import dev.bustle.sand.program.Program;
import dev.bustle.sand.program.Range;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether any cell of a chunk could write in some tick, with the grid as it is. It ignores
 * marks, and takes chance, time and turns every way. Until its first write a rule has changed
 * nothing, so the probe needs no state. A wrong yes only costs time.
 */
final class Probe {
  private static final int YES = 1;
  private static final int NO = 2;
  private static final int EITHER = YES | NO;
  private static final Move[] MOVES = Move.ALL.toArray(Move[]::new);

  private final Cells cells;
  private final Program program;
  private final Cast cast;
  private int x;
  private int y;
  private int steps;

  Probe(Cells cells, Cast cast) {
    this.cells = cells;
    this.cast = cast;
    program = cells.program();
  }

  boolean canChange(int left, int top) {
    int right = Math.min(left + SAND_CHUNK, cells.width);
    int calm = -1;
    for (y = top; y < Math.min(top + SAND_CHUNK, cells.height); y++) {
      for (int from = left; from < right; from += Long.BYTES) {
        int first = cells.index(from, y);
        int amid = isAmidItsKind(first) ? cells.code(first) : -1;
        if (amid < 0 || amid != calm) {
          if (canChange(from, Math.min(from + Long.BYTES, right), first)) {
            return true;
          }
          calm = amid < 0 ? calm : amid;
        }
      }
    }
    return false;
  }

  /**
   * Tells whether eight cells and their neighbours are of one material that sees nothing else. Then
   * what holds for them holds for all such cells.
   */
  private boolean isAmidItsKind(int first) {
    long kind = cells.code(first) * 0x0101010101010101L;
    long others = 0;
    for (int row = first - cells.stride; row <= first + cells.stride; row += cells.stride) {
      others |= (cells.codes.getLong(row - 1) ^ kind) | (cells.codes.getLong(row + 1) ^ kind);
    }
    return others == 0 && (cells.flags(first) & SAND_ON_LATTICE) == 0;
  }

  private boolean canChange(int from, int to, int first) {
    for (x = from; x < to; x++) {
      int at = first + x - from;
      int code = cells.code(at);
      if (canMove(at, code) || (cast.acts(code) && canAct(program.material(code), at))) {
        return true;
      }
    }
    return false;
  }

  /** The moves come in mirrored pairs, so no mirror is needed. */
  private boolean canMove(int at, int code) {
    int traits = cells.traitsOf(code);
    if ((traits & (SAND_FALLS | SAND_ROAMS)) == 0) {
      return false;
    }
    int under = cells.code(at + cells.stride);
    if ((traits & SAND_FALLS) != 0
        && under < code
        && ((traits | cells.traitsOf(under)) & SAND_FLUID) != 0) {
      return true;
    }
    for (Move move : MOVES) {
      if (move.fitsMover(traits) && canTake(move, at, code, traits)) {
        return true;
      }
    }
    return false;
  }

  private boolean canTake(Move move, int at, int code, int traits) {
    int target = cells.code(at + move.dy() * cells.stride + move.dx());
    int targetTraits = cells.traitsOf(target);
    return target != code
        && (target < code ? move.oddsIfHeavier() : move.oddsIfLighter()) > 0
        && (targetTraits & move.targetMask()) == move.targetFlags()
        && ((traits | targetTraits) & SAND_FLUID) != 0
        && (cells.flags(at + move.dx()) & (SAND_FALLS | SAND_FLUID)) != 0;
  }

  private boolean canAct(Behaviour material, int at) {
    steps = 0;
    boolean mayReact = material.aloneFrom() <= material.gate() || cells.touchesPartner(at);
    return material.definition().script() != null
        || (mayReact && canWrite(material.lockstep(), 0))
        || canWrite(material.lattice(), 0);
  }

  private boolean canWrite(@Nullable Node node, int turn) {
    if (node == null) {
      return false;
    }
    if (++steps > SAND_MAX_STEPS) {
      return true;
    }
    return switch (node.op()) {
      case SAND_SEQUENCE -> node.children().stream().anyMatch(child -> canWrite(child, turn));
      case SAND_IF -> canWriteInSomeArm(node, turn);
      case SAND_REPEAT -> range(node.child(0), turn).most() > 0 && canWrite(node.child(1), turn);
      case SAND_EACH_TURN, SAND_RANDOM_TURN ->
          canWriteUnder(node.child(0), node.b(), which -> Places.unpack(node.a(), which));
      case SAND_TURN -> {
        Range eighths = range(node.child(0), turn);
        int count = (int) Math.min(8, eighths.most() - eighths.least() + 1);
        yield canWriteUnder(node.child(1), count, which -> (int) (eighths.least() + which) & 7);
      }
      case SAND_REACT -> true;
      default -> node.a() == SAND_ANYWHERE || canWriteAt(node, turn);
    };
  }

  private boolean canWriteInSomeArm(Node node, int turn) {
    int size = node.children().size();
    for (int arm = 0; arm + 1 < size; arm += 2) {
      int outcomes = outcomes(node.child(arm), turn);
      if ((outcomes & YES) != 0 && canWrite(node.child(arm + 1), turn)) {
        return true;
      }
      if (outcomes == YES) {
        return false;
      }
    }
    return size % 2 == 1 && canWrite(node.child(size - 1), turn);
  }

  private boolean canWriteUnder(Node body, int count, IntUnaryOperator turns) {
    for (int which = 0; which < count; which++) {
      if (canWrite(body, turns.applyAsInt(which))) {
        return true;
      }
    }
    return false;
  }

  private boolean canWriteAt(Node node, int turn) {
    int target = cells.index(x, y) + cells.offset(node.a(), turn);
    if (cells.code(target) == SAND_OUTSIDE) {
      return false;
    }
    if (node.op() != SAND_SET && node.op() != SAND_INCREASE) {
      return true;
    }
    int old = cells.plane(SAND_DATA + node.b()).get(target);
    Range operand = range(node.child(0), turn);
    return !operand.isExact() || Properties.after(node, old, (int) operand.least()) != old;
  }

  private int outcomes(Node node, int turn) {
    switch (node.op()) {
      case SAND_ALL, SAND_ANY -> {
        int decisive = node.op() == SAND_ANY ? YES : NO;
        int found = 0;
        for (Node child : node.children()) {
          int outcomes = outcomes(child, turn);
          if (outcomes == decisive) {
            return decisive;
          }
          found |= outcomes;
        }
        return found | (EITHER ^ decisive);
      }
      case SAND_NOT -> {
        int outcomes = outcomes(node.child(0), turn);
        return outcomes == EITHER ? EITHER : outcomes ^ EITHER;
      }
      case SAND_IS, SAND_WAS -> {
        int found = 0;
        for (int choice = 0; choice < Places.choices(node.a()); choice++) {
          found |= program.set(node.b()).has(code(node, node.a(), turn, choice)) ? YES : NO;
        }
        return found;
      }
      case SAND_ROLL -> {
        return EITHER;
      }
      case SAND_CHANCE -> {
        return either(node.a() > 0, node.a() < Node.CERTAIN);
      }
      default -> {
        return compare(node, range(node.child(0), turn), turn);
      }
    }
  }

  private int compare(Node node, Range value, int turn) {
    return switch (node.op()) {
      case SAND_ONE_IN -> either(true, value.most() > 1);
      case SAND_EVERY -> either(value.most() > 0, true);
      case SAND_AMONG -> {
        boolean among = value.least() >>> 5 == 0 && (node.a() >>> (int) value.least() & 1) != 0;
        yield value.isExact() ? either(among, !among) : EITHER;
      }
      default -> {
        Range other = range(node.child(1), turn);
        yield node.op() == SAND_LESS
            ? either(value.least() < other.most(), value.most() >= other.least())
            : either(
                value.least() <= other.most() && other.least() <= value.most(),
                !value.isExact() || !value.equals(other));
      }
    };
  }

  private Range range(Node node, int turn) {
    return switch (node.op()) {
      case SAND_CONSTANT -> Range.exactly(node.a());
      case SAND_MATERIAL, SAND_MATERIAL_WAS ->
          node.a() == SAND_ANYWHERE
              ? new Range(0, SAND_OUTSIDE)
              : Range.exactly(cells.numberOf(code(node, node.a(), turn, 0)));
      case SAND_PROPERTY -> {
        int at = cells.index(x, y) + cells.offset(node.a(), turn);
        yield node.a() == SAND_ANYWHERE
            ? new Range(0, SAND_FULL)
            : Range.exactly(cells.plane(SAND_DATA + node.b()).get(at));
      }
      case SAND_COUNT, SAND_COUNT_WAS -> {
        CodeSet set = program.set(node.b());
        int count = 0;
        for (int which = 0; which < node.a(); which++) {
          count += set.has(code(node, SAND_ANYWHERE, 0, which)) ? 1 : 0;
        }
        yield Range.exactly(count);
      }
      default -> range(node.child(0), turn).combine(node.op(), range(node.child(1), turn));
    };
  }

  /** The next tick's starting state is the present one. */
  private int code(Node reader, int place, int turn, int choice) {
    if (!cells.isTorus() || !reader.readsStart()) {
      return cells.code(
          cells.index(x, y) + cells.offset(place, place == SAND_ANYWHERE ? choice : turn));
    }
    int resolved = Places.resolve(place, turn, choice);
    return cells.code(
        cells.index(
            Math.floorMod(x + Places.dx(resolved), cells.width),
            Math.floorMod(y + Places.dy(resolved), cells.height)));
  }

  private static int either(boolean canBeTrue, boolean canBeFalse) {
    return (canBeTrue ? YES : 0) | (canBeFalse ? NO : 0);
  }
}
