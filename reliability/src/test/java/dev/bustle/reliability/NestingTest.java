package dev.bustle.reliability;

import dev.bustle.ai.Behaviour;
import dev.bustle.ai.BehaviourTree;
import dev.bustle.ai.Motion;
import dev.bustle.ai.StateMachine;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.entities.WorldTransform;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import dev.bustle.sand.Condition;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Place;
import dev.bustle.sand.Rule;
import dev.bustle.sand.Value;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever can hold its own kind is built as a chain, which could overflow the stack, and from two
 * of the same part at each level, which could take 2⁶⁰ steps. It works, or is properly refused.
 */
class NestingTest {
  @Test
  void nothingOverflowsTheStackOrHangs(@TempDir Path folder) throws Exception {
    Child.run(folder, "-XX:+UseSerialGC -Xmx256m", getClass()).succeeded();
  }

  public static void main(String[] args) {
    Findings findings = new Findings();
    JobSystem jobs = JobSystem.create(1);
    Rule swap = Rule.swap(Place.UP);
    nest(findings, "rules", swap, Rule::sequence, NestingTest::compile);
    nest(findings, "empty rules", Rule.NOTHING, Rule::sequence, NestingTest::compile);
    nest(
        findings,
        "choices",
        swap,
        (a, b) -> Rule.when(Condition.chance(0.5), a).otherwise(b),
        NestingTest::compile);
    nest(
        findings,
        "conditions",
        Condition.chance(0.5),
        Condition::or,
        c -> compile(Rule.when(c, swap)));
    nest(
        findings,
        "values",
        Value.random(0, 1),
        Value::plus,
        v -> compile(Rule.when(v.is(1), swap)));
    nest(
        findings,
        "goals",
        Goal.point(new Vec3(1, 0, 1)),
        (a, b) -> Goal.nearestOf(List.of(a, b)),
        new HashSet<Goal>()::add);
    nest(
        findings,
        "trees",
        Behaviour.<String>succeed(),
        Behaviour::sequence,
        tree -> BehaviourTree.of("t", tree));
    nest(
        findings,
        "leaves",
        Behaviour.<String>succeed(),
        Behaviour::sequence,
        tree -> BehaviourTree.palette(List.of(tree)));
    nest(
        findings,
        "machines",
        Samples.GUARD,
        (a, b) -> StateMachine.<Motion>builder("m").state("a").nest(a).state("b").nest(b).build(),
        StateMachine::toDot);
    nest(
        findings,
        "jobs",
        jobs.job("first").schedule(() -> {}),
        (a, b) -> jobs.job("next").after(a, b).schedule(() -> {}),
        JobHandle::complete);

    World world = World.create(jobs);
    nest(
        findings,
        "queries",
        world.query(),
        (a, b) -> world.query().uses(a).uses(b),
        query -> query.scheduleChunks(chunk -> {}).complete());
    nest(
        findings,
        "parents",
        world.create(),
        (a, b) -> parentOf(a, world),
        root -> {
          world.update(0);
          world.destroy(world.instantiate(root));
          world.restore(world.snapshot());
        });
    findings.exit();
  }

  private static <T> void nest(
      Findings findings, String name, T leaf, BinaryOperator<T> join, Consumer<T> use) {
    for (boolean doubled : List.of(true, false)) {
      findings.attempt(() -> (doubled ? "doubled " : "chained ") + name);
      try {
        T whole = leaf;
        for (int level = 0; level < (doubled ? 60 : 20_000); level++) {
          whole = join.apply(whole, doubled ? whole : leaf);
        }
        use.accept(whole);
      } catch (RuntimeException | Error thrown) {
        if (thrown instanceof Error || !Verdict.on(thrown, false).isEmpty()) {
          findings.add("that is no refusal", thrown);
        }
      }
    }
  }

  private static Entity parentOf(Entity child, World world) {
    Entity parent = world.create(Transform.class, WorldTransform.class);
    world.setParent(child, parent);
    return parent;
  }

  private static void compile(Rule rule) {
    Materials.of(Material.named("stuff").withRule(rule));
  }
}
