package dev.bustle.benchmarks.ai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.ai.Motion;
import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.flock.Murmuration;
import dev.bustle.jobs.JobSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The peer is given the same work as Bustle. */
class PeersTest {
  @Test
  void everySoldierDoesTheSameDeedsUnderGdxAi() {
    Soldier[] theirs = Army.recruit(200);
    Soldier[] ours = Army.recruit(200);
    List<Integer> inWorld = new ArrayList<>();
    try (JobSystem jobs = JobSystem.create(1);
        World world = World.create(jobs)) {
      for (Runnable army :
          List.of(GdxArmy.of(theirs), Army.withoutWorld(ours), Army.inWorld(world, ours))) {
        IntStream.range(0, 100).forEach(tick -> army.run());
      }
      world.query().read(Soldier.class).forEach(soldier -> inWorld.add(soldier.deeds()));
    }

    assertThat(Arrays.stream(theirs).map(Soldier::deeds).toList())
        .doesNotHaveDuplicates()
        .isEqualTo(inWorld)
        .isEqualTo(Arrays.stream(ours).map(Soldier::deeds).toList());
  }

  @ParameterizedTest
  @EnumSource(names = {"XZ", "XYZ"})
  void thePeersGridFindsEveryNeighbour(Axes axes) {
    try (JobSystem jobs = JobSystem.create(1)) {
      Flock flock = Murmuration.start(jobs, 500, axes, 0, Backend.java());
      List<Motion> birds = IntStream.range(0, 500).mapToObj(flock::get).toList();
      long pairs =
          birds.stream()
              .mapToLong(a -> birds.stream().filter(b -> a.distanceTo(b) < 2).count() - 1)
              .sum();

      assertThat(GdxFlock.of(flock).step(Murmuration.DT)).isEqualTo(pairs).isGreaterThan(500);
    }
  }
}
