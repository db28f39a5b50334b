package dev.bustle.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.backend.Backend;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrowdSystemTest {
  private static final float DT = 1 / 30f;
  private static final NavMesh HALL =
      NavMesh.fromWkt("POLYGON ((0 0, 30 0, 30 12, 0 12, 0 0), (14 2, 16 2, 16 10, 14 10, 14 2))");

  private final JobSystem jobs = JobSystem.create(3);
  private final Crowd crowd = Crowd.create(jobs, HALL, CrowdSettings.defaults());
  private final CrowdSystem system = CrowdSystem.of(crowd);
  private final World world = worldWith(jobs, system);

  @AfterEach
  void close() {
    world.close();
    jobs.close();
  }

  private static World worldWith(JobSystem jobs, CrowdSystem system) {
    World world = World.create(jobs);
    world.addSystem("crowd", system);
    return world;
  }

  private static Entity walker(World world, float x, float z) {
    Entity entity = world.create(Transform.class, NavAgent.class, NavGoal.class);
    world.get(entity, Transform.class).position(x, 0, z);
    world.get(entity, NavGoal.class).rectangle(25, 0, 6, 4, 5);
    return entity;
  }

  private static void run(World world, int ticks) {
    for (int i = 0; i < ticks; i++) {
      world.update(DT);
    }
  }

  private Vec3 place(Entity entity) {
    Transform at = world.get(entity, Transform.class);
    return new Vec3(at.x(), at.y(), at.z());
  }

  @Test
  void entitiesWalkExactlyAsTheAgentsOfAPlainCrowd() {
    Crowd plain = Crowd.create(jobs, HALL, CrowdSettings.defaults());
    List<Entity> entities = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      entities.add(walker(world, 2, 2 + i));
      plain.send(
          plain.add(new Vec3(2, 0, 2 + i), AgentSettings.defaults()),
          Goal.rectangle(new Vec3(21, 0, 1), new Vec3(29, 0, 11)));
    }
    while (plain.walking() > 0) {
      plain.step(DT);
      world.update(DT);
    }
    for (int i = 0; i < 9; i++) {
      assertThat(place(entities.get(i)).distanceTo(plain.position(plain.agents().get(i))))
          .isLessThan(1e-5);
      assertThat(world.get(entities.get(i), NavAgent.class).status())
          .isEqualTo(AgentStatus.ARRIVED);
    }
  }

  @Test
  void editsOfComponentsReachTheCrowd() {
    Entity entity = walker(world, 2, 1);
    world.get(entity, NavGoal.class).point(28, 0, 1);
    world.get(entity, NavAgent.class).speed(1);
    run(world, 60);
    assertThat(place(entity).x()).isCloseTo(4, within(0.3));
    assertThat(world.get(entity, Transform.class).yaw()).isCloseTo(1.571f, within(0.05f));
    world.get(entity, NavAgent.class).speed(3);
    run(world, 60);
    assertThat(place(entity).x()).isCloseTo(10, within(0.9));
    world.remove(entity, NavGoal.class);
    world.get(entity, Transform.class).position(-50, 0, 6);
    run(world, 30);
    assertThat(place(entity).distanceTo(new Vec3(0.25, 0, 6))).isLessThan(0.05);
    assertThat(world.get(entity, NavAgent.class).status()).isEqualTo(AgentStatus.IDLE);
  }

  @Test
  void agentsComeAndGoWithTheirEntitiesAndLeaveOthersAlone() {
    Agent own = crowd.add(new Vec3(5, 0, 11), AgentSettings.defaults());
    Entity first = walker(world, 2, 2);
    Entity second = walker(world, 2, 4);
    run(world, 1);
    Entity copy = world.instantiate(first);
    world.destroy(second);
    run(world, 1);
    assertThat(crowd.agents().stream().map(crowd::userId))
        .containsExactlyInAnyOrder(0L, first.bits(), copy.bits());
    world.remove(first, NavAgent.class);
    run(world, 1);
    assertThat(system.agent(world, first)).isEmpty();
    assertThat(crowd.agents())
        .containsExactlyInAnyOrder(own, system.agent(world, copy).orElseThrow());
  }

  @Test
  void aBadAgentIsNamedAndTheWorldGoesOnOnceItIsMended() {
    Entity bad = walker(world, 2, 2);
    Entity good = walker(world, 2, 5);
    world.get(bad, NavAgent.class).radius(-1);
    assertThatThrownBy(() -> run(world, 1)).hasStackTraceContaining(bad + " cannot walk: A radius");
    world.get(bad, NavAgent.class).radius(0.3f);
    run(world, 30);
    assertThat(crowd.size()).isEqualTo(2);
    assertThat(place(good).x()).isGreaterThan(2.5);
  }

  @Test
  void aSavedWorldGoesOnTheSameOnOtherThreadsAndTheTwin(@TempDir Path folder) throws Exception {
    for (int i = 0; i < 40; i++) {
      walker(world, 1 + i % 8, 2 + i / 8);
    }
    run(world, 90);
    Snapshot midway = world.snapshot();
    midway.save(folder.resolve("hall.world"));
    run(world, 200);
    long hash = world.hash();

    world.restore(midway);
    assertThat(world.hash()).isNotEqualTo(hash);
    run(world, 200);
    assertThat(world.hash()).isEqualTo(hash);

    try (JobSystem alone = JobSystem.create(1)) {
      Crowd twin = Crowd.create(alone, HALL, CrowdSettings.defaults().withBackend(Backend.java()));
      World other = worldWith(alone, CrowdSystem.of(twin));
      other.restore(Snapshot.load(folder.resolve("hall.world")));
      run(other, 200);
      assertThat(other.firstDifference(world)).isEmpty();
      assertThat(other.hash()).isEqualTo(hash);
    }
  }
}
