package dev.bustle.ai;

import static org.assertj.core.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateMachineTest {
  static final class Guard {
    final List<String> log = new ArrayList<>();
    boolean sees;
    boolean dead;
  }

  private static StateMachineBuilder<Guard> logged(
      StateMachineBuilder<Guard> builder, String name) {
    return builder
        .state(name)
        .onEnter(g -> g.log.add("+" + name))
        .onUpdate(g -> g.log.add(name))
        .onExit(g -> g.log.add("-" + name));
  }

  private static StateMachine<Guard> guardMachine() {
    var fleeing = StateMachine.<Guard>builder("fleeing");
    logged(fleeing, "run").after(2, "hide").on("cornered", "hide");
    logged(fleeing, "hide").after(1, g -> !g.sees, "safe").finalState("safe");
    var guard = StateMachine.<Guard>builder("guard");
    logged(guard, "watch").when("sees", g -> g.sees, "chase").on("hit", "flee");
    logged(guard, "chase").on("hit", "flee");
    logged(guard, "flee").nest(fleeing.build()).whenDone("watch");
    logged(guard, "dead").anyState().when("dies", g -> g.dead, "dead");
    return guard.build();
  }

  private final StateMachine<Guard> machine = guardMachine();
  private final AgentStates states = machine.newStates(2);
  private final Guard guard = new Guard();

  private String tick() {
    guard.log.clear();
    machine.tick(states, 1, guard, 1);
    return String.join(" ", guard.log);
  }

  @Test
  void stepsRunInOrderThroughANestedMachine() {
    assertThat(tick()).isEqualTo("+watch watch");
    machine.send(states, 1, "hit");
    assertThat(tick()).isEqualTo("-watch +flee +run flee run");
    assertThat(tick()).isEqualTo("flee run");
    assertThat(tick()).isEqualTo("-run +hide flee hide");
    assertThat(machine.active(states, 1)).containsExactly("flee", "hide");
    assertThat(machine.active(states, 0)).isEmpty();
    guard.sees = true;
    assertThat(tick()).isEqualTo("flee hide");
    guard.sees = false;
    assertThat(tick()).isEqualTo("-hide flee");
    assertThat(tick()).isEqualTo("-flee +watch watch");
  }

  @Test
  void anOuterTransitionLeavesFromTheInsideOutAndOnlyOnce() {
    machine.send(states, 1, "hit");
    tick();
    guard.dead = true;

    assertThat(tick()).isEqualTo("-run -flee +dead dead");
    assertThat(tick()).isEqualTo("dead");
  }

  @Test
  void eventsWaitThroughTransitionsAndLapseWhenIgnored() {
    guard.sees = true;
    machine.send(states, 1, "hit");
    machine.send(states, 1, "cornered");
    assertThat(tick()).endsWith("chase");
    assertThat(tick()).endsWith("flee run");
    assertThat(tick()).endsWith("flee hide");

    states.restart(1);
    guard.sees = false;
    machine.send(states, 1, "cornered");
    tick();
    machine.send(states, 1, "hit");
    tick();
    assertThat(tick()).isEqualTo("flee run");
  }

  @Test
  void stoppingRunsTheExitsAndARestoredAgentGoesOn() {
    machine.send(states, 1, "hit");
    tick();
    AgentStates saved = states.snapshot();
    guard.log.clear();
    machine.stop(states, 1, guard);
    assertThat(guard.log).containsExactly("-run", "-flee");
    assertThat(states.hash()).isNotEqualTo(saved.hash());

    states.restore(saved);
    assertThat(machine.isIn(states, 1, "flee") && machine.isIn(states, 1, "run")).isTrue();
    assertThat(machine.isIn(states, 1, "watch")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "30, 1, 30",
    "60, 2, 120",
    "10, 0.3, 3",
    "144, 0.5, 72",
    "50, 0.1, 5",
    "3, 7, 21",
    "100, 600, 60000"
  })
  void aTimedStateLastsTheExpectedNumberOfTicks(int rate, float seconds, int updates) {
    var timed =
        StateMachine.<int[]>builder("t")
            .state("a")
            .onUpdate(n -> n[0]++)
            .after(seconds, "b")
            .state("b")
            .build();
    AgentStates one = timed.newStates(1);
    int[] count = {0};
    for (int tick = 0; tick < updates + 5; tick++) {
      timed.tick(one, 0, count, 1f / rate);
    }
    assertThat(count[0]).isEqualTo(updates);
  }

  @Test
  void aStepSeesItsTimeAndCanSendAnEvent() {
    List<Float> times = new ArrayList<>();
    var bell =
        StateMachine.<List<Float>>builder("bell")
            .state("a")
            .onUpdate((list, tick) -> list.add(tick.timeInState()))
            .on("ring", "a")
            .onUpdate(
                (list, tick) -> {
                  if (tick.timeInState() >= 1) {
                    tick.send("ring");
                  }
                })
            .build();
    AgentStates one = bell.newStates(1);
    for (int tick = 0; tick < 5; tick++) {
      bell.tick(one, 0, times, 0.5f);
    }
    assertThat(times).containsExactly(0f, 0.5f, 1f, 0f, 0.5f);
  }

  @Test
  void dotHasEveryStateAndTransition() {
    assertThat(machine.toDot())
        .contains(
            "s0 -> s1 [label=\"sees\"]",
            "s4 -> s5 [label=\"after 2 s\"]",
            "subgraph cluster_2",
            "s6 [label=\"safe\", peripheries=2]");
    assertThat(StateMachine.builder("m").state("say \"hi\\\"").build().toDot())
        .contains("\"say \\\"hi\\\\\\\"\"");
  }

  @Test
  void mistakesNameTheFix() {
    assertThatThrownBy(() -> StateMachine.builder("m").state("chase").after(1, "chaze").build())
        .hasMessageContaining("Did you mean \"chase\"?");
    assertThatThrownBy(() -> StateMachine.builder("m").state("a").whenDone("a").build())
        .hasMessageContaining("finalState");
    assertThatThrownBy(() -> StateMachine.builder("m").state("a").state("a").build())
        .hasMessageContaining("two states");
    assertThatThrownBy(() -> machine.send(states, 0, "hti"))
        .hasMessageContaining("No transition waits");
    assertThatThrownBy(() -> machine.isIn(states, 0, "fle"))
        .hasMessageContaining("Did you mean \"flee\"?");
    assertThatThrownBy(() -> machine.tick(states, 2, guard, 1)).hasMessageContaining("no agent 2");
    assertThatThrownBy(
            () ->
                machine.tick(
                    StateMachine.builder("m").state("a").build().newStates(1), 0, guard, 1))
        .hasMessageContaining("newStates");
  }
}
