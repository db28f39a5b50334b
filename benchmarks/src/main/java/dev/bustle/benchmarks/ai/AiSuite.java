package dev.bustle.benchmarks.ai;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** Flocks and behaviour trees on one thread, against the twin and gdx-ai. */
public final class AiSuite implements Suite {
  private static final String[] FORK_FLAGS = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"};

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    List<Figure> figures = new ArrayList<>();
    Results flocks =
        jmh.run(
            jmh.options(FlockTicks.class)
                .warmupIterations(6)
                .measurementIterations(8)
                .jvmArgsAppend(FORK_FLAGS));
    figures.addAll(flock(flocks, "XZ", "2D flock of 50,000"));
    figures.addAll(flock(flocks, "XYZ", "3D flock of 50,000"));

    TimeValue iteration = TimeValue.milliseconds(250);
    Results times =
        jmh.run(
            jmh.options(TreeTicks.class)
                .warmupIterations(6)
                .warmupTime(iteration)
                .measurementIterations(6)
                .measurementTime(iteration)
                .jvmArgsAppend(FORK_FLAGS)
                .addProfiler(GCProfiler.class));
    Results memory =
        jmh.run(
            jmh.options(TreeMemory.class)
                .forks(1)
                .warmupIterations(0)
                .measurementIterations(1)
                .jvmArgsAppend("-XX:+UseSerialGC", "-XX:-UseTLAB"));
    figures.addAll(tree(times, memory, "world", "tree in a world"));
    figures.addAll(tree(times, memory, "plain", "tree without a world"));
    figures.add(lowerIsBetter("gdx-ai's tree: time per entity", times.score("think", "side=gdx")));
    figures.add(lowerIsBetter("gdx-ai's tree: memory per entity", bytes(memory, "gdx")));
    return figures;
  }

  private static List<Figure> flock(Results results, String axes, String name) {
    Estimate core = results.score("fly", "axes=" + axes, "side=native");
    Estimate twin = results.score("fly", "axes=" + axes, "side=java");
    Estimate peer = results.score("fly", "axes=" + axes, "side=gdx");
    return List.of(
        atLeast(name + ": native against the twin", twin.over(core), 4),
        atLeast(name + ": native against gdx-ai", peer.over(core), 8),
        atLeast(name + ": the twin against gdx-ai", peer.over(twin), 2),
        lowerIsBetter(name + ": native tick", core));
  }

  private static List<Figure> tree(Results times, Results memory, String side, String name) {
    Estimate time = times.score("think", "side=" + side);
    return List.of(
        atLeast(name + ": time against gdx-ai", times.score("think", "side=gdx").over(time), 2),
        atLeast(
            name + ": memory against gdx-ai", bytes(memory, "gdx").over(bytes(memory, side)), 10),
        atMost(
            name + ": garbage per entity",
            times.secondary("gc.alloc.rate.norm", "think", "side=" + side),
            1),
        lowerIsBetter(name + ": time per entity", time),
        lowerIsBetter(name + ": memory per entity", bytes(memory, side)));
  }

  private static Estimate bytes(Results memory, String side) {
    return memory.secondary(side + "Bytes", "retained").times(1, "B");
  }
}
