package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Squad.firstLane;

import dev.bustle.sand.kernel.Squad.Scope;
import dev.bustle.sand.program.Node;
import dev.bustle.sand.program.Places;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The twin of {@code squad_walker.h}: it runs a rule's statements for a squad. */
final class SquadWalker {
  /** For each turn, lanes that all have it. */
  private static final int[][] SHARED =
      IntStream.range(0, Places.TURNS)
          .mapToObj(turn -> IntStream.generate(() -> turn).limit(Squad.SIZE).toArray())
          .toArray(int[][]::new);

  private final Squad squad = new Squad();
  private final SquadReader reader = new SquadReader(squad);
  private final int[][] turns = new int[SAND_MAX_DEPTH + 1][Squad.SIZE];
  private final int[] rounds = new int[Squad.SIZE];

  void run(Cells cells, Node rule, int[] waiting, int from, int size, int key) {
    System.arraycopy(waiting, from, squad.at, 0, size);
    squad.size = size;
    perform(cells, rule, -1L >>> (Squad.SIZE - size), new Scope(SHARED[0], key), 0);
  }

  private void perform(Cells cells, Node node, long lanes, Scope scope, int depth) {
    switch (node.op()) {
      case SAND_SEQUENCE -> {
        for (int i = 0; i < node.children().size(); i++) {
          perform(cells, node.child(i), lanes, scope, depth + 1);
        }
      }
      case SAND_IF -> choose(cells, node, lanes, scope, depth + 1);
      case SAND_REPEAT -> repeat(cells, node, lanes, scope, depth);
      case SAND_EACH_TURN -> {
        for (int round = 0; round < node.b(); round++) {
          int[] turn = SHARED[Places.unpack(node.a(), round)];
          Scope inner = new Scope(turn, keyOfRound(node, scope, round));
          perform(cells, node.child(0), lanes, inner, depth + 1);
        }
      }
      case SAND_RANDOM_TURN, SAND_TURN -> turn(cells, node, lanes, scope, depth);
      default -> write(cells, node, lanes, scope, depth);
    }
  }

  private void choose(Cells cells, Node node, long lanes, Scope scope, int depth) {
    int size = node.children().size();
    long rest = lanes;
    for (int arm = 0; arm < size && rest != 0; arm += 2) {
      long taken = arm + 1 < size ? reader.test(cells, node.child(arm), rest, scope, depth) : rest;
      if (taken != 0) {
        perform(cells, node.child(Math.min(arm + 1, size - 1)), taken, scope, depth);
      }
      rest &= ~taken;
    }
  }

  private void repeat(Cells cells, Node node, long lanes, Scope scope, int depth) {
    int[] times = reader.value(cells, node.child(0), lanes, scope, depth, 0);
    for (int round = 0; ; round++) {
      Arrays.fill(rounds, round);
      long going = lanes & reader.less(rounds, times);
      if (going == 0) {
        return;
      }
      Scope inner = new Scope(scope.turns(), keyOfRound(node, scope, round));
      perform(cells, node.child(1), going, inner, depth + 1);
    }
  }

  private void turn(Cells cells, Node node, long lanes, Scope scope, int depth) {
    boolean random = node.op() == SAND_RANDOM_TURN;
    int[] from =
        random
            ? squad.draws(node, scope)
            : reader.value(cells, node.child(0), lanes, scope, depth, 0);
    int[] own = turns[depth];
    for (int lane = 0; lane < squad.size; lane++) {
      own[lane] =
          random ? Places.unpack(node.a(), Dice.below(from[lane], node.b())) : from[lane] & 7;
    }
    perform(cells, node.child(random ? 0 : 1), lanes, new Scope(own, scope.key()), depth + 1);
  }

  private static int keyOfRound(Node node, Scope scope, int round) {
    return Dice.hash(Dice.hash(scope.key() + node.salt()) + round);
  }

  private void write(Cells cells, Node node, long lanes, Scope scope, int depth) {
    int[] values =
        node.children().isEmpty()
            ? SHARED[0]
            : reader.value(cells, node.child(0), lanes, scope, depth, 0);
    int[] offsets = cells.tables.offsets[node.a()];
    int[] aim = squad.aim(node, scope);
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = firstLane(rest);
      int target = squad.at[lane] + offsets[aim[lane]];
      if (cells.code(target) != SAND_OUTSIDE && writeAt(cells, node, lane, target, values[lane])) {
        cells.acted(target);
      }
    }
  }

  /** Tells whether it changed anything. */
  private boolean writeAt(Cells cells, Node node, int lane, int target, int value) {
    switch (node.op()) {
      case SAND_SWAP -> {
        cells.swap(squad.at[lane], target, SAND_MARKS);
        squad.at[lane] = target;
      }
      case SAND_COPY -> cells.copy(squad.at[lane], target, SAND_MARKS);
      case SAND_BECOME -> cells.create(target, node.b(), SAND_MARKS);
      case SAND_BECOME_NUMBER -> {
        if (value < 0 || value >= cells.tables.materials.length) {
          return false;
        }
        cells.create(target, cells.tables.lookup[SAND_CODE_OF + node.b() + value], SAND_MARKS);
      }
      default -> {
        ByteBuffer plane = cells.plane(SAND_DATA + node.b());
        int old = plane.get(target);
        int after = Properties.after(node, old, value);
        plane.put(target, (byte) after);
        return after != old;
      }
    }
    return true;
  }
}
