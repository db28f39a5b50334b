package dev.bustle.ai;

import static dev.bustle.bindings.Core.BIRD_POSITION;
import static dev.bustle.bindings.Core.BIRD_VELOCITY;

import dev.bustle.ai.common.Limits;
import dev.bustle.ai.flock.Birds;
import dev.bustle.ai.flock.FlockSystem;
import dev.bustle.ai.flock.Stages;
import dev.bustle.backend.Backend;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.Tick;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobRandom;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import java.nio.FloatBuffer;
import java.util.Objects;
import java.util.function.Function;

/**
 * Reynolds's boids, flat or in space, steered by the five {@link FlockRule}s.
 *
 * <pre>{@code
 * Flock flock = Flock.create(jobs, FlockSettings.defaults().withWeight(FlockRule.TARGET, 0.5f));
 * flock.scatter(10_000, 40);
 * flock.step(1 / 60f);
 * flock.copyPositionsTo(buffer);
 * }</pre>
 *
 * <p>The same calls give the same {@link #hash()} on every backend, instruction set and number of
 * threads. Birds are numbered from 0.
 *
 * <p>A flock is a {@link Resource}. While a tick owns it, every method but {@link #schedule} throws
 * {@link dev.bustle.jobs.JobSafetyException}. Any number of threads or jobs may read it at once;
 * only one at a time may change it.
 */
public final class Flock implements Resource {
  /** The most birds that one flock holds. */
  public static final int MAX_BIRDS = Birds.MAX;

  private final ResourceToken token = Resource.of("flock");
  private final JobSystem jobs;
  private final Birds birds;
  private final Stages stages;
  private FlockSettings settings;
  private long ticks;

  private Flock(JobSystem jobs, FlockSettings settings) {
    this.jobs = Objects.requireNonNull(jobs, "jobs");
    this.settings = settings;
    birds = new Birds(settings.axes());
    stages = new Stages(birds);
  }

  /** Creates an empty flock whose ticks run on a job system. */
  public static Flock create(JobSystem jobs, FlockSettings settings) {
    return new Flock(jobs, settings);
  }

  /**
   * Returns a system that flies the entities with a {@link Motion} and the member component as one
   * flock. Their motions are its whole state, so it is hashed and rolled back with the world.
   */
  public static EntitySystem system(Class<?> member, FlockSettings settings) {
    Objects.requireNonNull(settings, "settings");
    return system(member, tick -> settings);
  }

  /** Returns such a system that asks for its settings at each update, as for a moving target. */
  public static EntitySystem system(Class<?> member, Function<Tick, FlockSettings> settings) {
    return new FlockSystem(member, settings);
  }

  /** Adds a bird with a copy of this position and velocity, and returns its number. */
  public int add(Motion motion) {
    token.checkWrite();
    return birds.add(motion, birds.size());
  }

  /** Adds birds evenly at random, within a radius of the target, flying in every direction. */
  public void scatter(int count, float radius) {
    token.checkWrite();
    Limits.count("number of birds to add", count, 0, MAX_BIRDS - birds.size());
    Limits.within("radius to scatter birds in", radius, 0, 1e6);
    birds.reserve(birds.size() + count);
    Motion bird = Motion.at(0, 0, 0);
    for (int i = 0; i < count; i++) {
      JobRandom random = JobRandom.of(settings.seed(), ticks, birds.size());
      drawVelocity(bird, random, radius);
      bird.moveTo(settings.targetX(), settings.targetY(), settings.targetZ()).coast(1);
      drawVelocity(bird, random, settings.maxSpeed());
      birds.add(bird, birds.size());
    }
  }

  /** Removes a bird. The last bird takes its number. */
  public void remove(int bird) {
    token.checkWrite();
    birds.remove(bird);
  }

  /** Returns a copy of a bird's position and velocity. */
  public Motion get(int bird) {
    token.checkRead();
    Motion motion = Motion.at(0, 0, 0);
    birds.get(bird, motion);
    return motion;
  }

  /** Sets a bird's position and velocity. */
  public void set(int bird, Motion motion) {
    token.checkWrite();
    birds.set(bird, motion);
  }

  /** Returns the number of birds. */
  public int size() {
    token.checkRead();
    return birds.size();
  }

  /** Returns the settings. */
  public FlockSettings settings() {
    token.checkRead();
    return settings;
  }

  /** Changes any of the settings, from the next tick on. */
  public void configure(FlockSettings settings) {
    token.checkWrite();
    birds.useAxes(settings.axes());
    this.settings = settings;
  }

  /** Returns what runs the kernels. */
  public Backend backend() {
    return settings().backend();
  }

  /** Changes what runs the kernels, from the next tick on. The results stay the same. */
  public void useBackend(Backend backend) {
    configure(settings().withBackend(backend));
  }

  /** Schedules a tick of 0 to 3,600 seconds. The flock is the tick's until its handle completes. */
  public JobHandle schedule(float dt, JobHandle dependency) {
    Limits.tick(dt);
    return stages.schedule(jobs, token, dependency, () -> stages.prepare(settings, ticks++, dt));
  }

  /** Runs a tick, and waits for it. */
  public void step(float dt) {
    schedule(dt, JobHandle.NONE).complete();
  }

  /** Returns how many ticks have run. */
  public long ticks() {
    token.checkRead();
    return ticks;
  }

  /** Puts x, y and z of every bird into a buffer, by number, and advances it. */
  public void copyPositionsTo(FloatBuffer buffer) {
    token.checkRead();
    birds.copy(BIRD_POSITION, buffer);
  }

  /** Puts the three parts of every bird's velocity into a buffer, by number, and advances it. */
  public void copyVelocitiesTo(FloatBuffer buffer) {
    token.checkRead();
    birds.copy(BIRD_VELOCITY, buffer);
  }

  /** Returns a hash of the birds and the number of ticks. It holds within one release. */
  public long hash() {
    token.checkRead();
    return birds.hash(ticks);
  }

  /** Returns a copy of the whole state. */
  public FlockSnapshot snapshot() {
    token.checkRead();
    return new FlockSnapshot(birds.records(), settings, ticks);
  }

  /** Goes back to a snapshot and its settings, but keeps the backend. */
  public void restore(FlockSnapshot snapshot) {
    configure(snapshot.settings.withBackend(settings.backend()));
    birds.load(snapshot.records);
    ticks = snapshot.ticks();
  }

  @Override
  public ResourceToken token() {
    return token;
  }

  private void drawVelocity(Motion bird, JobRandom random, float most) {
    do {
      bird.setVelocity(
          random.nextFloat(-1, 1),
          settings.axes() == Axes.XZ ? 0 : random.nextFloat(-1, 1),
          settings.axes() == Axes.XY ? 0 : random.nextFloat(-1, 1));
    } while (bird.speed() > 1);
    bird.setVelocity(bird.vx() * most, bird.vy() * most, bird.vz() * most);
  }
}
