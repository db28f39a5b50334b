package dev.bustle.ai;

import static dev.bustle.ai.FlockRule.*;
import static org.assertj.core.api.Assertions.*;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.JobSystem;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FlockTest {
  private static final float DT = 1 / 60f;
  private static final FlockSettings USUAL = FlockSettings.defaults().withWeight(TARGET, 0.5f);

  private final JobSystem jobs = JobSystem.create(1);

  @AfterEach
  void closeJobs() {
    jobs.close();
  }

  private static List<Backend> backends() {
    return Stream.concat(
            Stream.of(Backend.java()), Backend.isas().stream().map(Backend::nativeCore))
        .toList();
  }

  private static Flock flown(
      JobSystem jobs, FlockSettings settings, int birds, float radius, int ticks) {
    Flock flock = Flock.create(jobs, settings);
    flock.scatter(birds, radius);
    for (int tick = 0; tick < ticks; tick++) {
      flock.step(DT);
    }
    return flock;
  }

  private static List<Motion> birds(Flock flock) {
    return IntStream.range(0, flock.size()).mapToObj(flock::get).toList();
  }

  @ParameterizedTest
  @CsvSource({"XYZ, 88f988206b87ef03", "XZ, 497396223c0d5bf8", "XY, 36af2f511a5dd07b"})
  void everyBackendAndThreadCountGivesThePinnedHash(Axes axes, String pinned) {
    for (Backend backend : backends()) {
      for (int threads : new int[] {1, 3}) {
        try (JobSystem pool = JobSystem.create(threads)) {
          Flock flock = flown(pool, USUAL.withAxes(axes).withBackend(backend), 1500, 20, 40);
          assertThat(Long.toHexString(flock.hash()))
              .as("%s, %s threads", backend, threads)
              .isEqualTo(pinned);
        }
      }
    }
  }

  @Test
  void backendsAgreeOnRandomAndExtremeSettings() {
    float[] extremes = {0, 1e-30f, 1e-4f, 0.3f, 1, 3, 50, 1000};
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      FlockSettings settings =
          USUAL
              .withSeed(seed)
              .withAxes(List.of(Axes.values()).get(seed % 3))
              .withSpeed(0, extremes[random.nextInt(8)])
              .withTarget(new float[] {0, -130_000, 5.7e6f, 9e8f}[random.nextInt(4)], 3, -7);
      for (FlockRule rule : FlockRule.values()) {
        settings =
            settings
                .withWeight(rule, extremes[random.nextInt(8)])
                .withRadius(rule, extremes[random.nextInt(8)]);
      }
      int count = random.nextInt(300);
      float spread = extremes[random.nextInt(8)];
      Flock twin = flown(jobs, settings.withBackend(Backend.java()), count, spread, 4);
      for (Backend backend : backends()) {
        assertThat(flown(jobs, settings.withBackend(backend), count, spread, 4).hash())
            .as("seed %s on %s", seed, backend)
            .isEqualTo(twin.hash());
      }
      assertThat(birds(twin))
          .allMatch(bird -> Float.isFinite(bird.speed() + bird.distanceTo(0, 0, 0)));
    }
  }

  @ParameterizedTest
  @EnumSource(Axes.class)
  void aTickMatchesAModelThatTestsEveryPair(Axes axes) {
    FlockSettings settings =
        USUAL.withAxes(axes).withWeight(NOISE, 0).withRadius(ALIGNMENT, 1.5f).withRadius(TARGET, 6);
    Flock flock = flown(jobs, settings, 700, 11, 0);
    List<Motion> before = birds(flock);
    flock.step(DT);

    for (int i = 0; i < before.size(); i++) {
      Motion after = flock.get(i);
      assertThat(new double[] {after.vx(), after.vy(), after.vz()})
          .containsExactly(modelVelocity(before.get(i), before), within(1e-3));
      assertThat(after.x()).isCloseTo(before.get(i).x() + after.vx() * DT, within(1e-5f));
    }
  }

  private static double[] modelVelocity(Motion bird, List<Motion> all) {
    double[] away = new double[3];
    double[] centre = new double[3];
    double[] heading = new double[3];
    for (Motion other : all) {
      double d = bird.distanceTo(other);
      double[] offset = {other.x() - bird.x(), other.y() - bird.y(), other.z() - bird.z()};
      double[] velocity = {other.vx(), other.vy(), other.vz()};
      for (int k = 0; k < 3 && d > 0; k++) {
        away[k] -= d < 1 ? offset[k] / d * (1 / d - d) : 0;
        centre[k] += d < 2 ? offset[k] : 0;
        heading[k] += d < 1.5 ? velocity[k] : 0;
      }
    }
    double[] home = {-bird.x(), -bird.y(), -bird.z()};
    double[] v = {bird.vx(), bird.vy(), bird.vz()};
    for (int k = 0; k < 3; k++) {
      double pull =
          1.5 * away[k] * Math.min(1, 4 / length(away)) + 0.6 * centre[k] / length(centre);
      pull -= length(heading) > 1e-6 ? v[k] / 6 : 0;
      v[k] +=
          8
              * DT
              * (pull
                  + heading[k] / length(heading)
                  + (length(home) > 6 ? 0.5 * home[k] / length(home) : 0));
    }
    double scale = Math.min(6, Math.max(2, length(v))) / length(v);
    return new double[] {v[0] * scale, v[1] * scale, v[2] * scale};
  }

  private static double length(double[] v) {
    return Math.max(1e-30, Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]));
  }

  @Test
  void aFlockReachesItsTargetAndStaysApart() {
    Flock flock = flown(jobs, USUAL, 200, 8, 0);
    flock.configure(USUAL.withTarget(60, 10, 0));
    IntStream.range(0, 1200).forEach(tick -> flock.step(DT));

    List<Motion> birds = birds(flock);
    assertThat(birds).allMatch(bird -> bird.distanceTo(60, 10, 0) < 25);
    assertThat(birds).allMatch(a -> birds.stream().filter(b -> a.distanceTo(b) < 0.1).count() == 1);
  }

  @Test
  void birdsInOneGustShareTheirNoise() {
    FlockSettings noiseOnly =
        FlockSettings.defaults()
            .withSpeed(0, 9)
            .withWeight(SEPARATION, 0)
            .withWeight(COHESION, 0)
            .withWeight(ALIGNMENT, 0);
    for (float gust : new float[] {0, 10}) {
      Flock flock = Flock.create(jobs, noiseOnly.withRadius(NOISE, gust));
      flock.add(Motion.at(1, 1, 1));
      flock.add(Motion.at(2, 2, 2));
      flock.step(1);

      assertThat(flock.get(0).speed()).isCloseTo(0.5f * 8, within(1e-4f));
      assertThat(flock.get(0).vx() == flock.get(1).vx()).isEqualTo(gust > 0);
    }
  }

  @Test
  @Timeout(60)
  void aHugeFlockOnOneSpotPartsInLinearTime() {
    Flock flock = flown(jobs, USUAL, 300_000, 0, 1);

    assertThat(flock.get(0).distanceTo(flock.get(1))).isPositive();
  }

  @Test
  void aRestoredFlockGoesOnBitForBit() {
    Flock flock = flown(jobs, USUAL.withAxes(Axes.XZ), 300, 10, 20);
    FlockSnapshot snapshot = flock.snapshot();
    flock.schedule(DT, flock.schedule(DT, JobHandle.NONE)).complete();
    Flock other = flown(jobs, FlockSettings.defaults().withBackend(Backend.java()), 5, 1, 3);

    other.restore(snapshot);
    assertThat(other.hash()).isNotEqualTo(flock.hash());
    other.step(DT);
    other.step(DT);

    assertThat(other.hash()).isEqualTo(flock.hash());
    assertThat(other.settings().backend()).isEqualTo(Backend.java());
  }

  @Test
  void birdsKeepTheirCoordinatesThroughEditsAndAChangeOfAxes() {
    Flock flock = Flock.create(jobs, USUAL.withAxes(Axes.XZ));
    flock.add(Motion.at(1, 2, 3));
    flock.add(Motion.at(0, 0, 0));
    flock.add(Motion.at(7, 8, 9).setVelocity(1, 2, 3));
    flock.set(1, Motion.at(4, 5, 6));
    flock.remove(0);
    flock.configure(USUAL);
    FloatBuffer out = FloatBuffer.allocate(12);
    flock.copyPositionsTo(out);
    flock.copyVelocitiesTo(out);

    assertThat(out.array()).containsExactly(7, 8, 9, 4, 5, 6, 1, 0, 3, 0, 0, 0);
  }

  @Test
  void misuseIsRefusedAndChangesNothing() {
    Flock flock = flown(jobs, USUAL, 10, 3, 1);
    long hash = flock.hash();

    assertThatThrownBy(() -> flock.add(Motion.at(Float.NaN, 0, 0)))
        .hasMessageContaining("x of a bird is NaN");
    assertThatThrownBy(() -> flock.get(10)).hasMessageContaining("no bird 10");
    assertThatThrownBy(() -> flock.step(-1)).hasMessageContaining("Give 0 to 3600");
    assertThatThrownBy(() -> flock.scatter(Flock.MAX_BIRDS, 1)).hasMessageContaining("3999990");
    assertThatThrownBy(() -> USUAL.withSpeed(3, 2)).hasMessageContaining("top speed is 2.0");
    assertThatThrownBy(() -> flock.copyPositionsTo(FloatBuffer.allocate(29)))
        .hasMessageContaining("need 30");
    assertThat(flock.hash()).isEqualTo(hash);
    JobHandle tick = flock.schedule(DT, JobHandle.NONE);
    assertThatExceptionOfType(JobSafetyException.class).isThrownBy(flock::size);
    tick.complete();
  }
}
