package dev.bustle.benchmarks.crowd;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.backend.Backend;
import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;

/** Whole ticks, walls and routes included: ticks 300 to 420, or 75 to 105 in a quick run. */
public final class CrowdSuite implements Suite {
  private static final int WARM_ITERATIONS = 25;
  private static final int TIMED_ITERATIONS = 10;
  private static final List<String> TOWNS = List.of("TOWN native 1", "CITY native 1");
  private static final String PER_AGENT = "ns/agent";

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    List<String> isas = Backend.isas();
    List<String> slowerIsas = isas.subList(0, Math.max(0, isas.size() - 1));
    List<String> runs = new ArrayList<>(List.of("MAIN native 1", "MAIN java 1", "MAIN native 2"));
    slowerIsas.forEach(isa -> runs.add("MAIN " + isa + " 1"));
    runs.addAll(List.of("SMALL native 1", "SMALL java 1", "JAM native 1", "JAM java 1"));
    Ticks timed = time(jmh, runs, jmh.quick() ? 1 : 2, CrowdTicks.class, RecastTicks.class);
    Ticks towns = time(jmh, TOWNS, 1, CrowdTicks.class);
    Results memory =
        jmh.run(
            jmh.options(CrowdMemory.class).forks(1).warmupIterations(1).measurementIterations(1));

    String main = "100,000 agents on " + Scene.mainLevel();
    Estimate core = timed.perAgent("MAIN native 1");
    Estimate twin = timed.perAgent("MAIN java 1");
    Estimate recast = timed.recastPerAgent();
    Estimate jam = timed.perAgent("JAM native 1");
    Estimate garbage = timed.garbage("MAIN native 1");
    List<Figure> figures = new ArrayList<>();
    figures.add(atLeast("native against the twin, " + main, twin.over(core), 4));
    figures.add(
        atLeast(
            "native against recast4j, 10,000 agents",
            recast.over(timed.perAgent("SMALL native 1")),
            100));
    figures.add(
        atLeast(
            "the twin against recast4j, 10,000 agents",
            recast.over(timed.perAgent("SMALL java 1")),
            25));
    figures.add(
        atMost(
            "time per agent at 1,000,000 against 100,000",
            towns.perAgent("CITY native 1").over(towns.perAgent("TOWN native 1")),
            1.5));
    figures.add(
        atLeast("two threads against one", core.over(timed.perAgent("MAIN native 2")), 1.6));
    figures.add(atMost("memory per agent", perAgent(memory, "crowdBytes"), 300));
    // Garbage that grew with the crowd would be ten times as much.
    figures.add(
        atMost(
            "garbage per tick at 100,000 against 10,000",
            garbage.over(timed.garbage("SMALL native 1")),
            1.1));
    for (String isa : slowerIsas) {
      figures.add(
          higherIsBetter(
              isa + " against the twin", twin.over(timed.perAgent("MAIN " + isa + " 1"))));
    }
    figures.add(
        higherIsBetter("native against the twin in a jam", timed.perAgent("JAM java 1").over(jam)));
    runs.forEach(run -> figures.add(lowerIsBetter(describe(run), timed.perAgent(run))));
    TOWNS.forEach(run -> figures.add(lowerIsBetter(describe(run), towns.perAgent(run))));
    figures.add(lowerIsBetter("recast4j, 10,000 agents", recast));
    figures.add(lowerIsBetter("garbage per tick", garbage));
    figures.add(lowerIsBetter("memory of the level, per agent", perAgent(memory, "levelBytes")));
    return figures;
  }

  private static Ticks time(Jmh jmh, List<String> runs, int forks, Class<?>... benchmarks)
      throws RunnerException {
    int ticks = jmh.quick() ? 3 : 12;
    return new Ticks(
        jmh.run(
            jmh.options(benchmarks)
                .param("run", runs.toArray(String[]::new))
                .param("ticks", Integer.toString(ticks))
                .forks(forks)
                .warmupIterations(WARM_ITERATIONS)
                .measurementIterations(TIMED_ITERATIONS)
                .addProfiler(GCProfiler.class)),
        ticks);
  }

  private static Scene sceneOf(String run) {
    return Scene.valueOf(run.substring(0, run.indexOf(' ')));
  }

  private static String describe(String run) {
    String[] words = run.split(" ", -1);
    String place =
        switch (sceneOf(run)) {
          case MAIN, SMALL -> "on " + Scene.mainLevel();
          case TOWN, CITY -> "in a town";
          case JAM -> "in a jam";
        };
    String threads = words[2].equals("1") ? "" : ", " + words[2] + " threads";
    return String.format(
        Locale.ROOT, "%s, %,d agents %s%s", words[1], sceneOf(run).agents, place, threads);
  }

  private static Estimate perAgent(Results memory, String counter) {
    return memory.secondary(counter, "retained").times(1.0 / Scene.MAIN.agents, "B");
  }

  private record Ticks(Results results, int perIteration) {
    Estimate perAgent(String run) {
      return results
          .score("bustle", "run=" + run)
          .times(1.0 / perIteration / sceneOf(run).agents, PER_AGENT);
    }

    Estimate recastPerAgent() {
      return results.score("recast").times(1.0 / perIteration / Scene.SMALL.agents, PER_AGENT);
    }

    Estimate garbage(String run) {
      return results
          .secondary("gc.alloc.rate.norm", "bustle", "run=" + run)
          .times(1.0 / perIteration, "B");
    }
  }
}
