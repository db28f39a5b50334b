package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static dev.bustle.navigation.crowd.Scene.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.CrowdSnapshot;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Preset;
import dev.bustle.navigation.Waypoints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One seed gives one state everywhere. */
class DeterminismTest {
  /** Any change to the model changes this, and then it is pinned anew. */
  private static final String PINNED = "bb756c2eefa5951d";

  private static final NavMesh LEVEL = Levels.rubble(120, new Random(3));

  static Stream<Backend> backends() {
    return Stream.concat(
        Stream.of(Backend.java()), Backend.isas().stream().map(Backend::nativeCore));
  }

  @Test
  void theNativeCoreIsAmongTheBackendsTested() {
    assertThat(Backend.auto().isNative()).isTrue();
    assertThat(backends()).contains(Backend.auto());
  }

  @ParameterizedTest
  @MethodSource("backends")
  void theHashIsPinnedOnOneTwoAndSevenThreads(Backend backend) {
    for (int threads : new int[] {1, 2, 7}) {
      try (JobSystem jobs = JobSystem.create(threads)) {
        Crowd crowd =
            Crowd.create(
                jobs,
                LEVEL,
                CrowdSettings.defaults().withSeed(7).withCongestion(true).withBackend(backend));
        assertThat(Long.toHexString(new Churn(crowd, 7, 9000, true).run(60))).isEqualTo(PINNED);
      }
    }
  }

  @Property(tries = 24, seed = "1")
  void backendsAgreeAndKeepAgentsOnAnyLevel(@ForAll int seed, @ForAll Waypoints waypoints) {
    NavMesh level =
        switch (Math.floorMod(seed, 3)) {
          case 0 -> Levels.deckOverYard();
          case 1 -> Levels.slivers(new Random(seed));
          default -> Levels.rubble(24, new Random(seed));
        };
    List<Long> hashes = new ArrayList<>();
    for (Backend backend : backends().toList()) {
      CrowdSettings settings =
          CrowdSettings.defaults()
              .withBackend(backend)
              .withWaypoints(waypoints)
              .withCongestion(seed % 5 < 2)
              .withPreset(seed % 7 < 2 ? Preset.PEDESTRIAN : Preset.GAME);
      Churn churn =
          new Churn(
              Crowd.create(Scene.JOBS, level, settings), seed, 20 + (seed & 255), seed % 2 == 0);
      hashes.add(churn.run(300));
      for (Agent agent : seed % 2 == 0 ? List.<Agent>of() : churn.present()) {
        assertThat(level.clearance(churn.crowd.position(agent), 1)).isGreaterThan(0.9 * 0.2);
      }
    }
    assertThat(hashes).containsOnly(hashes.get(0));
  }

  @Property(tries = 10, seed = "2")
  void aRestoredRunGoesOnBitForBit(@ForAll int seed) throws IOException {
    NavMesh level =
        seed % 3 == 0 ? Levels.slivers(new Random(seed)) : Levels.rubble(40, new Random(seed));
    CrowdSettings settings =
        CrowdSettings.defaults()
            .withSeed(seed)
            .withCongestion(true)
            .withSearchBudget((seed & 1) * 500);
    Churn first =
        new Churn(Crowd.create(Scene.JOBS, level, settings), seed, 10 + (seed & 127), true);
    long before = first.run(seed & 255);
    CrowdSnapshot snapshot = first.crowd.snapshot();
    Churn rewound = new Churn(first.crowd, first);
    Crowd other =
        Crowd.create(Scene.JOBS, level, CrowdSettings.defaults().withBackend(Backend.java()));
    Churn moved = new Churn(other, first);
    long after = first.run(200);
    assertThat(after).isNotEqualTo(before);

    for (Churn again : List.of(rewound, moved)) {
      again.crowd.restore(
          again == moved ? CrowdSnapshot.fromBytes(snapshot.toBytes(), level) : snapshot);
      assertThat(again.crowd.hash()).isEqualTo(before);
      assertThat(again.run(200)).isEqualTo(after);
    }
  }

  @Test
  void switchingBackendsWhileRunningChangesNothing() {
    Churn steady =
        new Churn(Crowd.create(Scene.JOBS, LEVEL, CrowdSettings.defaults()), 1, 500, true);
    Churn switched =
        new Churn(Crowd.create(Scene.JOBS, LEVEL, CrowdSettings.defaults()), 1, 500, true);
    for (Backend backend : backends().toList()) {
      switched.crowd.useBackend(backend);
      assertThat(switched.run(20)).isEqualTo(steady.run(20));
    }
  }

  @Test
  void aJobThatTheTickWaitsForMayChangeTheCrowd() {
    Consumer<Crowd> fill =
        crowd -> {
          Random random = new Random(5);
          for (int i = 0; i < 3000; i++) {
            Agent agent = crowd.add(Levels.anywhere(LEVEL, random, 0.25), WALKER.withSpeed(9));
            crowd.send(agent, point(60, 60));
          }
        };
    try (JobSystem jobs = JobSystem.create(1)) {
      Crowd direct = Crowd.create(jobs, LEVEL, CrowdSettings.defaults());
      fill.accept(direct);
      direct.step(DT);
      direct.step(DT);
      Crowd deferred = Crowd.create(jobs, LEVEL, CrowdSettings.defaults());
      JobHandle filled = jobs.job("fill").writes(deferred).schedule(() -> fill.accept(deferred));
      deferred.schedule(DT, deferred.schedule(DT, filled)).complete();
      assertThat(deferred.hash()).isEqualTo(direct.hash());
    }
  }
}
