package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.LEAVER;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static dev.bustle.navigation.crowd.Scene.at;
import static dev.bustle.navigation.crowd.Scene.box;
import static dev.bustle.navigation.crowd.Scene.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSnapshot;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changing and reading a crowd, rightly and wrongly. */
class EditingTest {
  private final Scene scene = new Scene(box(0, 0, 20, 20));
  private final Crowd crowd = scene.crowd;

  @Test
  void aRemovedAgentsHandleStaysDeadWhenItsIndexIsReused() {
    Agent first = scene.add(2, 2, WALKER, point(18, 2));
    assertThat(crowd.remove(first)).isTrue();
    Agent second = scene.add(5, 5, WALKER);
    scene.step(DT);
    assertThat(second.index()).isEqualTo(first.index());
    assertThat(crowd.remove(first)).isFalse();
    assertThat(crowd.status(second)).isEqualTo(AgentStatus.IDLE);
    assertThatThrownBy(() -> crowd.position(first)).hasMessageContaining("was removed");
    assertThatThrownBy(() -> crowd.send(List.of(second, first), point(1, 1)))
        .hasMessageContaining("was removed");
    assertThat(crowd.goal(second)).isEmpty();
  }

  @Test
  void thoseWhoLeaveCountAsArrivedAndThoseRemovedDoNot() {
    Agent leaver = scene.add(2, 2, LEAVER, point(4, 2));
    crowd.remove(scene.add(2, 8, LEAVER, point(4, 8)));
    scene.finishWithin(3);
    assertThat(crowd.status(leaver)).isEqualTo(AgentStatus.GONE);
    assertThat(crowd.size()).isZero();
    assertThat(crowd.arrived()).isEqualTo(1);
    scene.step(DT);
    assertThat(crowd.arrived()).isEqualTo(1);
  }

  @Test
  void aTeleportedAgentKeepsItsGoalAndARetargetedOneTurns() {
    Agent agent = scene.add(2, 2, WALKER, point(18, 2));
    IntStream.range(0, 30).forEach(tick -> scene.step(DT));
    assertThat(crowd.velocity(agent).distanceTo(at(1.34, 0))).isLessThan(0.01);
    crowd.teleport(agent, at(18, 6));
    assertThat(crowd.goal(agent)).contains(point(18, 2));
    assertThat(scene.trace(agent, 5, p -> {})).isCloseTo(4, within(0.3));
    crowd.send(agent, point(10, 2));
    assertThat(crowd.status(agent)).isEqualTo(AgentStatus.WALKING);
    assertThat(scene.trace(agent, 8, p -> {})).isCloseTo(8, within(0.3));
  }

  @Test
  void positionsAreCopiedInTheOrderOfIndices() {
    IntStream.of(15, 3, 9).forEach(z -> scene.add(4, z, WALKER));
    crowd.remove(scene.agents.get(1));
    scene.step(DT);
    FloatBuffer positions = FloatBuffer.allocate(6);
    IntBuffer indices = IntBuffer.allocate(2);
    crowd.copyPositionsTo(positions);
    crowd.copyIndicesTo(indices);
    assertThat(positions.array()).containsExactly(-6, 0, 5, -6, 0, -1);
    assertThat(indices.array()).containsExactly(0, 2);
    assertThatThrownBy(() -> crowd.copyPositionsTo(positions)).hasMessageContaining("need 6");
  }

  @Test
  void bulkReadOutsAgreeWithSingleOnes() {
    IntStream.range(0, 9)
        .forEach(
            i ->
                scene.add(2, 18 - 2 * i, WALKER.withRadius(0.2 + i / 100.0), point(15, 3 + i % 2)));
    crowd.remove(scene.agents.get(3));
    crowd.stop(scene.agents.get(4));
    scene.run(1);
    List<FloatBuffer> out = Stream.generate(() -> FloatBuffer.allocate(16)).limit(5).toList();
    crowd.copyHeadingsTo(out.get(0));
    crowd.copyVelocitiesTo(out.get(1));
    crowd.copyWaypointsTo(out.get(2));
    crowd.copySpeedsTo(out.get(3));
    crowd.copyRadiiTo(out.get(4));
    out.forEach(FloatBuffer::flip);
    ByteBuffer statuses = ByteBuffer.allocate(8);
    crowd.copyStatusesTo(statuses);
    statuses.flip();
    for (Agent agent : crowd.agents()) {
      Vec3 waypoint = crowd.waypoint(agent);
      List<Vec3> single =
          List.of(
              crowd.heading(agent),
              crowd.velocity(agent),
              at(waypoint.x() - 10, waypoint.z() - 10));
      for (int k = 0; k < 3; k++) {
        assertThat(at(out.get(k).get(), out.get(k).get()).distanceTo(single.get(k)))
            .isLessThan(1e-6);
      }
      assertThat((double) out.get(3).get())
          .isCloseTo(single.get(1).distanceTo(at(0, 0)), within(1e-5));
      assertThat(out.get(4).get()).isEqualTo((float) crowd.settings(agent).radius());
      assertThat(List.of(AgentStatus.values()).get(statuses.get())).isEqualTo(crowd.status(agent));
      assertThat(crowd.agent(agent.index())).contains(Agent.fromBits(agent.bits()));
    }
    IntBuffer groups = IntBuffer.allocate(8);
    crowd.copyGroupsTo(groups);
    assertThat(groups.array()).containsExactly(0, 1, 0, -1, 1, 0, 1, 0);
    assertThat(LongStream.of(0, -1, 3, Long.MIN_VALUE).mapToObj(Agent::fromBits).map(crowd::status))
        .containsOnly(AgentStatus.GONE);
  }

  @Test
  void anAgentInAWallIsMovedOutAndOneFarOffIsRefused() {
    assertThat(crowd.position(scene.add(-0.1, 5, WALKER)).x()).isCloseTo(0.25, within(1e-5));
    assertThatThrownBy(() -> crowd.add(at(-9, 5), WALKER)).hasMessageContaining("does not fit");
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1e300})
  void unusableNumbersAreRefusedAndChangeNothing(double bad) {
    Agent agent = scene.add(2, 2, WALKER);
    long before = crowd.hash();
    List<Runnable> calls =
        List.of(
            () -> crowd.add(at(bad, 1), WALKER),
            () -> crowd.teleport(agent, at(1, bad)),
            () -> crowd.send(agent, Goal.rectangle(at(1, 1), at(bad, 2))),
            () -> crowd.configure(agent, WALKER.withRadius(bad)),
            () -> crowd.configure(agent, WALKER.withSpeed(bad)),
            () -> crowd.configure(agent, WALKER.withTurnRate(-bad)),
            () -> crowd.drive(agent, at(bad, 0)),
            () -> crowd.follow(agent, agent, bad),
            () -> crowd.step((float) bad));
    calls.forEach(
        call -> assertThatThrownBy(call::run).isInstanceOf(IllegalArgumentException.class));
    assertThat(crowd.hash()).isEqualTo(before);
  }

  @Test
  void goalsOfNoSizeOrOfHugeSizeAreStillReached() {
    scene.add(2, 2, WALKER, Goal.rectangle(at(5, 5), at(5, 5)));
    scene.add(2, 8, WALKER, Goal.rectangle(at(9, 7), at(9.001, 12)));
    scene.add(2, 14, WALKER, Goal.rectangle(at(12, -1e8), at(1e8, 1e8)));
    scene.finishWithin(15);
    assertThat(crowd.arrived()).isEqualTo(3);
  }

  @Test
  void aPileOnOneSpotIsRefusedPastItsLimit() {
    IntStream.range(0, 2000).forEach(i -> crowd.add(at(5, 5), WALKER));
    assertThatThrownBy(() -> crowd.add(at(5, 5), WALKER)).hasMessageContaining("Spread them out");
  }

  @Test
  void agentsThatComeAndGoBetweenTicksLeaveTheOthersWhole() {
    Agent stays = scene.add(2, 2, WALKER, point(6, 2));
    IntStream.range(0, 5000).forEach(i -> crowd.remove(crowd.add(at(1 + i % 17, 9), WALKER)));
    assertThat(scene.trace(stays, 5, p -> {})).isCloseTo(4, within(0.05));
    assertThat(crowd.size()).isEqualTo(1);
  }

  @Test
  void aCrowdCannotBeTouchedWhileItsTickOwnsIt() {
    Agent agent = scene.add(2, 2, WALKER);
    JobHandle tick = crowd.schedule(DT, JobHandle.NONE);
    assertThatThrownBy(() -> crowd.position(agent)).isInstanceOf(JobSafetyException.class);
    assertThatThrownBy(() -> crowd.remove(agent)).isInstanceOf(JobSafetyException.class);
    assertThatThrownBy(() -> crowd.step(DT)).isInstanceOf(JobSafetyException.class);
    tick.complete();
    assertThat(crowd.ticks()).isEqualTo(1);
  }

  @Test
  void aSnapshotOfAnotherLevelIsRefused() {
    CrowdSnapshot other = new Scene(box(0, 0, 9, 9)).crowd.snapshot();
    assertThatThrownBy(() -> crowd.restore(other)).hasMessageContaining("another mesh");
  }
}
