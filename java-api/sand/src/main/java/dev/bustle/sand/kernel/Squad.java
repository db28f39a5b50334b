package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Node;

/**
 * The twin of {@code squad.h}: up to 64 cells of one material that run its rule together, each in a
 * lane.
 *
 * <p>A node's random number is a hash of where the cell now is, the node's salt, and a key. The key
 * starts from the tick and the phase, and each round of a loop has its own.
 */
final class Squad {
  static final int SIZE = Long.SIZE;

  /** Each lane's cell. */
  final int[] at = new int[SIZE];

  int size;

  private final int[] draws = new int[SIZE];
  private final int[] choices = new int[SIZE];

  /**
   * What is in force at a point of a rule.
   *
   * @param turns by lane
   */
  @SuppressWarnings("ArrayRecordComponent") // Scopes are never compared.
  record Scope(int[] turns, int key) {}

  static int firstLane(long lanes) {
    return Long.numberOfTrailingZeros(lanes) & (SIZE - 1);
  }

  /** Returns each lane's random number for a node, in an array that lasts until the next. */
  int[] draws(Node node, Scope scope) {
    int key = Dice.hash(scope.key + node.salt());
    for (int lane = 0; lane < size; lane++) {
      draws[lane] = Dice.hash(key + at[lane]);
    }
    return draws;
  }

  /** Returns what picks each lane's offset from those of a node's place. */
  int[] aim(Node node, Scope scope) {
    if (node.a() != SAND_ANYWHERE) {
      return scope.turns;
    }
    int[] drawn = draws(node, scope);
    for (int lane = 0; lane < size; lane++) {
      choices[lane] = Dice.below(drawn[lane], 9);
    }
    return choices;
  }
}
