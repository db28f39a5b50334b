package dev.bustle.benchmarks.ai;

import com.badlogic.gdx.ai.steer.Proximity;
import com.badlogic.gdx.ai.steer.Steerable;
import com.badlogic.gdx.ai.steer.SteeringAcceleration;
import com.badlogic.gdx.ai.steer.behaviors.Alignment;
import com.badlogic.gdx.ai.steer.behaviors.BlendedSteering;
import com.badlogic.gdx.ai.steer.behaviors.Cohesion;
import com.badlogic.gdx.ai.steer.behaviors.Seek;
import com.badlogic.gdx.ai.steer.behaviors.Separation;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.ai.FlockRule;
import dev.bustle.ai.FlockSettings;
import dev.bustle.ai.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The same birds and rules on gdx-ai, set up for speed. One search serves a bird's three group
 * behaviours, birds are visited in cell order, and one set of behaviours serves them all.
 */
final class GdxFlock<T extends Vector<T>> {
  private final FlockSettings settings;
  private final List<GdxBird<T>> birds = new ArrayList<>();
  private final List<GdxBird<T>> inCellOrder;
  private final GdxGrid grid;
  private final float[] positions;
  private final BlendedSteering<T> blend;
  private final SteeringAcceleration<T> steering;
  private final RandomXS128 random = new RandomXS128(0);
  private final T noise;
  private int place;

  private GdxFlock(Flock start, Supplier<T> vectors) {
    settings = start.settings();
    boolean flat = settings.axes() != Axes.XYZ;
    float reach = 0;
    for (int i = 0; i < start.size(); i++) {
      Motion m = start.get(i);
      reach =
          Math.max(reach, Math.max(Math.abs(m.x()), Math.max(Math.abs(m.y()), Math.abs(m.z()))));
      birds.add(
          new GdxBird<>(
              set(vectors.get(), m.x(), m.z(), m.y()),
              set(vectors.get(), m.vx(), m.vz(), m.vy()),
              settings.acceleration()));
    }
    inCellOrder = new ArrayList<>(birds);
    grid =
        new GdxGrid(
            birds.size(), settings.radius(FlockRule.COHESION), reach + settings.maxSpeed(), flat);
    positions = new float[3 * birds.size()];
    GdxBird<T> any = birds.get(0);
    blend =
        new BlendedSteering<>(any)
            .add(
                new Separation<>(any, new Near(FlockRule.SEPARATION)),
                settings.weight(FlockRule.SEPARATION))
            .add(
                new Cohesion<>(any, new Near(FlockRule.COHESION)),
                settings.weight(FlockRule.COHESION))
            .add(
                new Alignment<>(any, new Near(FlockRule.ALIGNMENT)),
                settings.weight(FlockRule.ALIGNMENT))
            .add(
                new Seek<>(any, new GdxBird<>(vectors.get(), vectors.get(), 0)),
                settings.weight(FlockRule.TARGET));
    steering = new SteeringAcceleration<>(vectors.get());
    noise = vectors.get();
  }

  /** Copies a flock, which may then fly for up to a second. */
  static GdxFlock<?> of(Flock start) {
    return start.settings().axes() == Axes.XYZ
        ? new GdxFlock<>(start, Vector3::new)
        : new GdxFlock<>(start, Vector2::new);
  }

  /** Returns how many neighbours the birds had in all. */
  long step(float dt) {
    for (int bird = 0; bird < birds.size(); bird++) {
      notePosition(bird, birds.get(bird).position);
    }
    grid.sort(positions);
    for (int i = 0; i < birds.size(); i++) {
      inCellOrder.set(i, birds.get(grid.order[i]));
    }
    long neighbours = 0;
    for (place = 0; place < birds.size(); place++) {
      grid.find(place);
      neighbours += grid.found - 1;
      fly(inCellOrder.get(place), dt);
    }
    return neighbours;
  }

  private void fly(GdxBird<T> bird, float dt) {
    blend.setOwner(bird);
    for (int rule = 0; rule < 4; rule++) {
      blend.get(rule).getBehavior().setOwner(bird);
    }
    blend.calculateSteering(steering);
    int bits = random.nextInt();
    set(
        noise,
        (bits & 1023) - 511.5f,
        ((bits >> 10) & 1023) - 511.5f,
        ((bits >> 20) & 1023) - 511.5f);
    steering.linear.mulAdd(noise.nor(), settings.weight(FlockRule.NOISE) * settings.acceleration());
    bird.velocity.mulAdd(steering.linear, dt).clamp(settings.minSpeed(), settings.maxSpeed());
    bird.position.mulAdd(bird.velocity, dt);
  }

  private void notePosition(int bird, T position) {
    if (position instanceof Vector3 v) {
      positions[3 * bird] = v.x;
      positions[3 * bird + 1] = v.y;
      positions[3 * bird + 2] = v.z;
    } else if (position instanceof Vector2 v) {
      positions[3 * bird] = v.x;
      positions[3 * bird + 1] = v.y;
    }
  }

  private T set(T vector, float a, float b, float c) {
    if (vector instanceof Vector3 v) {
      v.set(a, b, c);
    } else if (vector instanceof Vector2 v) {
      v.set(a, b);
    }
    return vector;
  }

  private final class Near implements Proximity<T> {
    private final float squaredRadius;

    Near(FlockRule rule) {
      squaredRadius = settings.radius(rule) * settings.radius(rule);
    }

    @Override
    public Steerable<T> getOwner() {
      return inCellOrder.get(place);
    }

    @Override
    public void setOwner(Steerable<T> owner) {
      throw new UnsupportedOperationException("The owner is the bird that is being steered.");
    }

    @Override
    public int findNeighbors(ProximityCallback<T> callback) {
      int count = 0;
      for (int i = 0; i < grid.found; i++) {
        int other = grid.places[grid.near[i]];
        if (other != place
            && grid.squaredDistances[grid.near[i]] < squaredRadius
            && callback.reportNeighbor(inCellOrder.get(other))) {
          count++;
        }
      }
      return count;
    }
  }
}
