package dev.bustle.mazes;

import static java.util.Objects.requireNonNull;

import dev.bustle.mazes.graph.Layers;

/** What decides a maze. Immutable. A value out of range throws {@link MazeException}. */
public final class MazeSettings {
  /** The most layers in a maze. */
  public static final int MAX_LAYERS = 200;

  /** The largest size. {@link Maze#MAX_NODES} is the tighter limit for every shape. */
  public static final int MAX_SIZE = 2_000;

  private static final MazeSettings DEFAULTS =
      new MazeSettings(MazeShape.CUBE, 3, 3, MazeAlgorithm.DFS, 0, 0);

  private final MazeShape shape;
  private final int layers;
  private final int size;
  private final MazeAlgorithm algorithm;
  private final double difficulty;
  private final long seed;

  private MazeSettings(
      MazeShape shape,
      int layers,
      int size,
      MazeAlgorithm algorithm,
      double difficulty,
      long seed) {
    this.shape = shape;
    this.layers = layers;
    this.size = size;
    this.algorithm = algorithm;
    this.difficulty = difficulty;
    this.seed = seed;
  }

  /** Returns a cube of 3 layers and size 3, carved depth-first at difficulty 0 from seed 0. */
  public static MazeSettings defaults() {
    return DEFAULTS;
  }

  /** Sets the surface of the layers. */
  public MazeSettings withShape(MazeShape shape) {
    requireNonNull(shape, "shape");
    return new MazeSettings(shape, layers, size, algorithm, difficulty, seed);
  }

  /** Sets the number of layers, from 1 to {@link #MAX_LAYERS}. A game has 2 to 5. */
  public MazeSettings withLayers(int layers) {
    requireWithin("number of layers", layers, 1, MAX_LAYERS);
    return new MazeSettings(shape, layers, size, algorithm, difficulty, seed);
  }

  /**
   * Sets how many nodes lie along an edge of the innermost layer, from 1 to {@link #MAX_SIZE}. A
   * game has 2 to 8. Outer layers have more, so that all nodes are about a metre apart.
   */
  public MazeSettings withSize(int size) {
    requireWithin("size", size, 1, MAX_SIZE);
    return new MazeSettings(shape, layers, size, algorithm, difficulty, seed);
  }

  /** Sets how passages are chosen. */
  public MazeSettings withAlgorithm(MazeAlgorithm algorithm) {
    requireNonNull(algorithm, "algorithm");
    return new MazeSettings(shape, layers, size, algorithm, difficulty, seed);
  }

  /**
   * Sets the difficulty, from 0 to 1. At 0 each layer has one way down, and the solution never
   * climbs. Towards 1 there are false descents, and the way may lead back up.
   */
  public MazeSettings withDifficulty(double difficulty) {
    requireWithin("difficulty", difficulty, 0, 1);
    return new MazeSettings(shape, layers, size, algorithm, difficulty, seed);
  }

  /** Sets the seed of every random choice. */
  public MazeSettings withSeed(long seed) {
    return new MazeSettings(shape, layers, size, algorithm, difficulty, seed);
  }

  /** Returns the surface of the layers. */
  public MazeShape shape() {
    return shape;
  }

  /** Returns the number of layers. */
  public int layers() {
    return layers;
  }

  /** Returns how many nodes lie along an edge of the innermost layer. */
  public int size() {
    return size;
  }

  /** Returns how passages are chosen. */
  public MazeAlgorithm algorithm() {
    return algorithm;
  }

  /** Returns the difficulty. */
  public double difficulty() {
    return difficulty;
  }

  /** Returns the seed. */
  public long seed() {
    return seed;
  }

  /** Returns how many nodes the maze would have, without making it. */
  public long nodes() {
    return Layers.of(this).nodes();
  }

  private static void requireWithin(String name, Number value, int min, int max) {
    if (!(value.doubleValue() >= min && value.doubleValue() <= max)) {
      throw new MazeException(
          "The %s is %s, but must be from %s to %s.".formatted(name, value, min, max));
    }
  }
}
