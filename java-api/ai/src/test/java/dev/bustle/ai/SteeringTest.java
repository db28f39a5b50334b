package dev.bustle.ai;

import static org.assertj.core.api.Assertions.*;

import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SteeringTest {
  private final Motion agent = Motion.at(0, 0, 0);

  private float[] velocity() {
    return new float[] {agent.vx(), agent.vy(), agent.vz()};
  }

  @Test
  void wishesBlendByWeightWithinTheLimits() {
    Steering.of(agent, 4, 100).seek(9, 0, 0, 3).flee(0, 0, 2, 1).accelerate(1);
    assertThat(velocity()).containsExactly(3, 0, -1);

    Steering.of(agent, 4, 2).match(3, 0, 1, 1).move(0.5f);
    assertThat(velocity()).containsExactly(3, 0, 0);
    assertThat(agent.x()).isEqualTo(1.5f);

    Steering.of(agent, 4, 100).seek(1.5f, 0, 0, 1).move(1);
    assertThat(velocity()).containsExactly(0, 0, 0);
  }

  @Test
  void aBoxPullsOnlyWhatIsOutsideIt() {
    Steering.of(agent, 4, 100).seek(9, 0, 0, 1).keepWithin(-1, -1, 0, 1, 1, 0, 3).accelerate(1);
    assertThat(velocity()).containsExactly(4, 0, 0);

    agent.moveTo(0, 2, 0);
    Steering.of(agent, 4, 100).seek(9, 2, 0, 1).keepWithin(-1, -1, 0, 1, 1, 0, 3).accelerate(1);
    assertThat(velocity()).containsExactly(1, -3, 0);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Steering.of(agent, 4, 100).keepWithin(1, 0, 0, -1, 0, 0, 1))
        .withMessageContaining("lower corner first");
  }

  @Test
  void aCopyOfAMotionStaysAsItWas() {
    Motion copy = agent.moveTo(1, 2, 3).setVelocity(4, 5, 6).copy();
    agent.coast(1);
    assertThat(new float[] {copy.x(), copy.y(), copy.z(), copy.vx(), copy.vy(), copy.vz()})
        .containsExactly(1, 2, 3, 4, 5, 6);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 30, 144})
  void arrivingStopsOnThePointWithoutOvershooting(int rate) {
    for (int tick = 0; tick < 10 * rate; tick++) {
      Steering.of(agent, 8, 6).arrive(30, 0, 0, 1).move(1f / rate);
      assertThat(agent.x()).isLessThanOrEqualTo(30.001f);
    }
    assertThat(agent.x()).isCloseTo(30, within(1e-3f));
    assertThat(agent.speed()).isLessThan(1e-3f);
  }

  private static int ticksToCatch(BiFunction<Steering, Motion, Steering> chase) {
    Motion hunter = Motion.at(0, 0, 0);
    Motion quarry = Motion.at(20, 0, -10).setVelocity(0, 0, 4);
    int ticks = 0;
    for (; hunter.distanceTo(quarry) > 0.5f && ticks < 10_000; ticks++) {
      chase.apply(Steering.of(hunter, 5, 20), quarry).move(1 / 60f);
      quarry.coast(1 / 60f);
    }
    return ticks;
  }

  @Test
  void pursuitCatchesSoonerThanSeeking() {
    assertThat(ticksToCatch((s, quarry) -> s.pursue(quarry, 1)))
        .isLessThan(ticksToCatch((s, quarry) -> s.seek(quarry.x(), 0, quarry.z(), 1)) * 9 / 10);
  }

  @Test
  void evasionFleesWhereTheHunterWillBe() {
    Steering.of(agent, 5, 100).evade(Motion.at(-8, 0, 6).setVelocity(5, 0, 0), 1).accelerate(1);

    // They could meet in 1 s, when the hunter is at (-3, 0, 6).
    assertThat(velocity()).containsExactly(new float[] {2.236f, 0, -4.472f}, within(1e-3f));
  }

  @Test
  void wanderingStaysInItsPlaneAndFavoursNoDirection() {
    for (int tick = 0; tick < 60_000; tick++) {
      Steering.of(agent, 1, 10).wander(Axes.XY, 3, tick / 30.0, 1).move(1 / 30f);
    }
    assertThat(agent.z()).isZero();
    assertThat(agent.distanceTo(0, 0, 0)).isBetween(1f, 200f);
  }

  @Test
  void aNumberThatIsNotFiniteIsRefused() {
    assertThatThrownBy(() -> Steering.of(agent, 1, 1).seek(Float.NaN, 0, 0, 1).move(1))
        .hasMessageContaining("not finite");
    assertThat(agent.x()).isZero();
  }
}
