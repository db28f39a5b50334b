package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The worst that a node can do under each turn: how far it reaches, moves, and how long it runs.
 */
final class Footprint {
  private static final Box HERE = new Box(0, 0, 0, 0);
  private static final Path STILL = new Path(HERE, HERE);
  private static final Footprint NONE = new Footprint(turn -> STILL, 0, 0);

  private final Path[] byTurn = new Path[Places.TURNS];
  final long steps;
  final int nestedTurns;

  private record Box(int left, int right, int top, int bottom) {
    static Box of(int place, int turn) {
      if (place == SAND_ANYWHERE) {
        return new Box(-1, 1, -1, 1);
      }
      int turned = Places.resolve(place, turn, 0);
      return new Box(Places.dx(turned), Places.dx(turned), Places.dy(turned), Places.dy(turned));
    }

    Box union(Box b) {
      return new Box(
          Math.min(left, b.left),
          Math.max(right, b.right),
          Math.min(top, b.top),
          Math.max(bottom, b.bottom));
    }

    Box plus(Box b) {
      return new Box(left + b.left, right + b.right, top + b.top, bottom + b.bottom);
    }

    int reach() {
      return Math.max(Math.max(-left, right), Math.max(-top, bottom));
    }
  }

  /** The cells that may be touched, and those where the origin may end. */
  private record Path(Box touched, Box end) {
    Path then(Path next) {
      return new Path(touched.union(end.plus(next.touched)), end.plus(next.end));
    }

    Path or(Path other) {
      return new Path(touched.union(other.touched), end.union(other.end));
    }
  }

  private Footprint(IntFunction<Path> paths, long steps, int nestedTurns) {
    Arrays.setAll(byTurn, paths);
    this.steps = steps;
    this.nestedTurns = nestedTurns;
  }

  static Footprint none() {
    return NONE;
  }

  /** Returns a node's footprint, given those of its children. */
  static Footprint of(Node node, List<Footprint> children) {
    Footprint below =
        switch (node.op()) {
          case SAND_IF -> choice(children);
          case SAND_REPEAT ->
              children.get(0).then(children.get(1).repeated(Range.of(node.child(0))));
          case SAND_EACH_TURN, SAND_RANDOM_TURN ->
              children.get(0).turned(node.a(), node.b(), node.op() == SAND_EACH_TURN);
          case SAND_TURN -> children.get(0).then(children.get(1).rotated(Range.of(node.child(0))));
          default -> children.stream().reduce(NONE, Footprint::then);
        };
    return below.then(new Footprint(turn -> ownPath(node, turn), 1, 0));
  }

  int reach() {
    return Arrays.stream(byTurn).mapToInt(path -> path.touched.reach()).max().orElse(0);
  }

  Footprint then(Footprint next) {
    return new Footprint(
        turn -> byTurn[turn].then(next.byTurn[turn]),
        steps + next.steps,
        Math.max(nestedTurns, next.nestedTurns));
  }

  private static Path ownPath(Node node, int turn) {
    return switch (node.op()) {
      case SAND_SWAP ->
          new Path(HERE.union(Box.of(node.a(), turn)), HERE.union(Box.of(node.a(), turn)));
      case SAND_COPY,
          SAND_BECOME,
          SAND_BECOME_NUMBER,
          SAND_SET,
          SAND_INCREASE,
          SAND_IS,
          SAND_WAS,
          SAND_MATERIAL,
          SAND_MATERIAL_WAS,
          SAND_PROPERTY ->
          new Path(HERE.union(Box.of(node.a(), turn)), HERE);
      case SAND_COUNT, SAND_COUNT_WAS, SAND_REACT -> new Path(Box.of(SAND_ANYWHERE, 0), HERE);
      default -> STILL;
    };
  }

  /** Tests do not move the origin, so they may be taken as arms. Every arm counts towards time. */
  private static Footprint choice(List<Footprint> arms) {
    Footprint all = arms.stream().reduce(NONE, Footprint::then);
    return new Footprint(
        turn -> arms.stream().map(arm -> arm.byTurn[turn]).reduce(STILL, Path::or),
        all.steps,
        all.nestedTurns);
  }

  private Footprint repeated(Range times) {
    long most = Math.max(0, times.most());
    // Whatever moves at all is out of reach after this many rounds.
    long rounds = Math.min(most, SAND_REACH + 1);
    Footprint all = NONE;
    for (int round = 0; round < rounds; round++) {
      all = all.then(this);
    }
    Path[] paths = all.byTurn;
    return new Footprint(turn -> paths[turn], most * steps, nestedTurns);
  }

  private Footprint rotated(Range eighths) {
    return eighths.isExact()
        ? turned((int) eighths.least() & 7, 1, false)
        : turned(0x76543210, 8, false);
  }

  private Footprint turned(int turns, int count, boolean each) {
    Path path =
        IntStream.range(0, count)
            .mapToObj(which -> byTurn[Places.unpack(turns, which)])
            .reduce(STILL, each ? Path::then : Path::or);
    return new Footprint(turn -> path, each ? count * steps : steps, nestedTurns + 1);
  }
}
