package dev.bustle.ai.flock;

import static dev.bustle.ai.FlockRule.*;
import static dev.bustle.bindings.Core.*;

import dev.bustle.ai.Axes;
import dev.bustle.ai.FlockRule;
import dev.bustle.ai.FlockSettings;
import dev.bustle.bindings.Words;
import dev.bustle.support.Hashes;

/** The numbers of one tick, as {@code flock_layout.h} describes them. */
final class Parameters {
  static final float TINY = 1e-12f;

  /** Covers the rounding of a cell's number, so that no neighbour is ever two cells away. */
  static final float CELL_MARGIN = 1.02f;

  private static final int TICKS_PER_NOISE = 16;
  private static final float SMALLEST_CELL = 1e-3f;

  // The plastic number's sequence, which strews rows evenly whatever the flock's shape.
  private static final double ROW_SHARE = 0.7548776662;
  private static final double LAYER_SHARE = 0.5698402910;

  final boolean flat;
  final int cells;
  final int rowStride;
  final int layerStride;
  final int noiseSeed;
  final float cellsPerMetre;
  final float gustsPerMetre;
  final float separationRadius;
  final float cohesionRadius;
  final float alignmentRadius;
  final float targetRadius;
  final float separationPull;
  final float cohesionPull;
  final float alignmentPull;
  final float targetPull;
  final float noisePull;
  final float minSpeed;
  final float maxSpeed;
  final float dt;
  final float[] target = new float[3];

  Parameters(FlockSettings settings, Birds birds, int cells, long tick, float dt) {
    this.cells = cells;
    this.dt = dt;
    flat = settings.axes() != Axes.XYZ;
    rowStride = (int) (cells * ROW_SHARE);
    layerStride = (int) (cells * LAYER_SHARE);
    noiseSeed = (int) Hashes.mix(Hashes.mix(0, settings.seed()), tick / TICKS_PER_NOISE);
    separationRadius = Math.max(SMALLEST_CELL, reach(settings, SEPARATION));
    cohesionRadius = reach(settings, COHESION);
    alignmentRadius = reach(settings, ALIGNMENT);
    targetRadius = settings.radius(TARGET);
    float widest = Math.max(separationRadius, Math.max(cohesionRadius, alignmentRadius));
    cellsPerMetre = 1 / (widest * CELL_MARGIN);
    float gust = settings.radius(NOISE);
    gustsPerMetre = gust == 0 ? 0 : 1 / Math.max(SMALLEST_CELL, gust);
    float pull = settings.acceleration() * dt;
    separationPull = pull * settings.weight(SEPARATION);
    cohesionPull = pull * settings.weight(COHESION);
    alignmentPull = pull * settings.weight(ALIGNMENT);
    targetPull = pull * settings.weight(TARGET);
    noisePull = pull * settings.weight(NOISE);
    minSpeed = settings.minSpeed();
    maxSpeed = settings.maxSpeed();
    target[0] = settings.targetX();
    target[birds.y()] = settings.targetY();
    target[birds.z()] = settings.targetZ();
  }

  void writeTo(Words words) {
    words
        .ints()
        .put(FLOCK_AXES, flat ? 2 : 3)
        .put(FLOCK_ROW_STRIDE, rowStride)
        .put(FLOCK_LAYER_STRIDE, layerStride)
        .put(FLOCK_NOISE_SEED, noiseSeed);
    words
        .floats()
        .put(FLOCK_CELLS_PER_METRE, cellsPerMetre)
        .put(FLOCK_GUSTS_PER_METRE, gustsPerMetre)
        .put(FLOCK_SEPARATION_RADIUS, separationRadius)
        .put(FLOCK_COHESION_RADIUS, cohesionRadius)
        .put(FLOCK_ALIGNMENT_RADIUS, alignmentRadius)
        .put(FLOCK_TARGET_RADIUS, targetRadius)
        .put(FLOCK_SEPARATION_PULL, separationPull)
        .put(FLOCK_COHESION_PULL, cohesionPull)
        .put(FLOCK_ALIGNMENT_PULL, alignmentPull)
        .put(FLOCK_TARGET_PULL, targetPull)
        .put(FLOCK_NOISE_PULL, noisePull)
        .put(FLOCK_MIN_SPEED, minSpeed)
        .put(FLOCK_MAX_SPEED, maxSpeed)
        .put(FLOCK_DT, dt)
        .put(FLOCK_TARGET, target);
  }

  int key(float a, float b, float c, float perMetre, int row, int layer) {
    int key = cell(a, perMetre) + cell(b, perMetre) * row;
    return flat ? key : key + cell(c, perMetre) * layer;
  }

  int cellKey(float a, float b, float c) {
    return key(a, b, c, cellsPerMetre, rowStride, layerStride) & (cells - 1);
  }

  private static int cell(float metres, float perMetre) {
    int cell = (int) (metres * perMetre + (float) FLOCK_FARTHEST_CELL);
    return Math.min(Math.max(cell, 0), 2 * FLOCK_FARTHEST_CELL);
  }

  /** A rule that is off does not widen the cells. */
  private static float reach(FlockSettings settings, FlockRule rule) {
    return settings.weight(rule) == 0 ? 0 : settings.radius(rule);
  }
}
