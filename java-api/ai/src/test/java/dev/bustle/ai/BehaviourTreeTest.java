package dev.bustle.ai;

import static dev.bustle.ai.Behaviour.*;
import static dev.bustle.ai.Script.leaf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Entity;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BehaviourTreeTest {
  private static final Key<Integer> COUNT = Key.ofInt("count");

  private static String run(int ticks, Behaviour<Script> root) {
    return new Script(root).run(ticks);
  }

  private static Behaviour<Script> counter() {
    return action(
        "counter",
        (script, tick) -> {
          tick.set(COUNT, tick.getInt(COUNT) + 1);
          return Status.of(script.log.add("" + tick.getInt(COUNT)));
        },
        COUNT);
  }

  @Test
  void aParallelOverASequenceRunsItsLeafEachTime() {
    assertThat(run(3, parallel(sequence(leaf("a", "S"))))).isEqualTo("+a S, +a S, +a S");
  }

  @Test
  void retryingALeafThatAlwaysFailsReturnsOnEachTick() {
    assertThat(run(3, retry(FOREVER, leaf("a", "F")))).isEqualTo("+a R, +a R, +a R");
  }

  @Test
  void aReactiveSequenceHaltsItsSecondChildWhenTheFirstStartsRunning() {
    assertThat(run(3, reactiveSequence(leaf("a", "SRS"), leaf("b", "R"))))
        .isEqualTo("+a +b R, +a !b R, a +b R");
  }

  @Test
  void theSameSubtreeTwiceFindsItsOwnPorts() {
    Behaviour<Script> own = subtree("own", counter());
    Behaviour<Script> mapped = subtree("mapped", counter(), Map.of(COUNT, Key.ofInt("other")));

    assertThat(run(2, sequence(own, own, counter(), counter(), mapped)))
        .isEqualTo("1 1 1 2 1 S, 2 2 3 4 2 S");
  }

  @Test
  void aKeyIsFoundThreeSubtreesDown() {
    var tree =
        BehaviourTree.of(
            "deep", subtree("a", subtree("b", subtree("c", counter(), COUNT), COUNT), COUNT));
    Script script = new Script(tree);
    tree.blackboard(script.states, 0).set(COUNT, 40);

    assertThat(script.run(2)).isEqualTo("41 S, 42 S");
    assertThat(tree.blackboard(script.states, 0).getInt(COUNT)).isEqualTo(42);
  }

  @Test
  void everyTypeOfKeyKeepsItsValue() {
    Key<Float> range = Key.ofFloat("range");
    Key<Boolean> angry = Key.ofBoolean("angry");
    Key<Entity> foe = Key.ofEntity("foe");
    var tree =
        BehaviourTree.<Script>of("t", action("a", (s, t) -> Status.SUCCESS, foe, range, angry));
    Blackboard board = tree.blackboard(tree.newStates(3), 2);
    assertThat(board.getEntity(foe)).isEqualTo(Entity.NONE);
    board.set(foe, new Entity(-5, -6));
    board.set(range, -2.5f);
    board.set(angry, true);

    assertThat(board.getEntity(foe)).isEqualTo(new Entity(-5, -6));
    assertThat(board.getFloat(range)).isEqualTo(-2.5f);
    assertThat(board.getBoolean(angry)).isTrue();
  }

  @Test
  void timersFollowTheAgentsClock() {
    assertThat(run(4, sequence(sleep(2), leaf("a", "S")))).isEqualTo("R, R, +a S, R");
    assertThat(run(4, delay(1, leaf("a", "RS")))).isEqualTo("R, +a R, a S, R");
    assertThat(run(4, timeout(2, leaf("a", "R")))).isEqualTo("+a R, a R, !a F, +a R");
    assertThat(run(4, cooldown(2, leaf("a", "FS")))).isEqualTo("+a F, +a S, F, +a F");
    assertThat(run(2, timeout(1, delay(5, leaf("a", "R"))))).isEqualTo("R, F");
  }

  @Test
  void someNodesRememberAcrossRuns() {
    assertThat(run(3, sequenceWithMemory(leaf("a", "S"), leaf("b", "FS"))))
        .isEqualTo("+a +b F, +b S, +a +b F");
    assertThat(run(3, once(leaf("a", "RF")))).isEqualTo("+a R, a F, F");
  }

  @Test
  void aRandomChildIsKeptUntilItEndsAndDependsOnTheSeed() {
    var tree = BehaviourTree.of("t", random(leaf("a", "RS"), leaf("b", "RS")));
    String first = new Script(tree).run(60);

    assertThat(first).contains("+a R, a S", "+b R, b S").doesNotContain("R, +");
    assertThat(first)
        .isEqualTo(new Script(tree).run(60))
        .isNotEqualTo(new Script(tree.withSeed(1)).run(60));
  }

  @Test
  void runningBranchesAreListedAndHalted() {
    var tree =
        BehaviourTree.of(
            "t", selector(fail(), parallel(leaf("aim", "R"), succeed(), repeat(3, sleep(1.5f)))));
    Script script = new Script(tree);
    script.run(1);

    assertThat(tree.running(script.states, 0))
        .containsExactly(
            "selector / parallel 3 of 3 / aim",
            "selector / parallel 3 of 3 / repeat 3 / sleep 1.5 s");
    tree.halt(script.states, 0, script);
    assertThat(script.log).endsWith("!aim");
    assertThat(tree.running(script.states, 0)).isEmpty();
    assertThat(tree.toDot()).contains("n0 -> n2;", "n5 -> n6;", "n3 [label=\"aim\"");
  }

  @Test
  void mistakesNameTheFix() {
    assertThatThrownBy(() -> run(1, action("a", (s, t) -> Status.of(t.getInt(COUNT) > 0))))
        .hasMessageContaining("\"a\" has no key count");
    assertThatThrownBy(
            () ->
                run(
                    1,
                    sequence(
                        counter(), action("b", (s, t) -> Status.SUCCESS, Key.ofFloat("count")))))
        .hasMessageContaining("used as Integer and as Float");
    assertThatThrownBy(() -> parallel(2, 1, succeed())).hasMessageContaining("Give 1 to 1");
    assertThatThrownBy(Behaviour::sequence).hasMessageContaining("at least 1");
  }

  @Test
  void aTreeThatDoublesAtEachLevelIsRefused() {
    Behaviour<Script> node = succeed();
    for (int level = 0; level < 60; level++) {
      node = sequence(node, node);
    }
    Behaviour<Script> root = node;

    assertThatThrownBy(() -> BehaviourTree.of("t", root)).hasMessageContaining("over 20000 nodes");
  }
}
