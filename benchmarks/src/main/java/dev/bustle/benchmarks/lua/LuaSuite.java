package dev.bustle.benchmarks.lua;

import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** A mod in its sandbox, against a conventional Java loop. */
public final class LuaSuite implements Suite {
  private static final int CELLS = 1024 * 1024;
  private static final String[] SET_UPS = {
    "SAND 1024 baseline",
    "SAND 1024 lua 1",
    "MIXED 1024 baseline",
    "MIXED 1024 lua 1",
    "SAND 1024 lua 2"
  };

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    Results results =
        jmh.run(
            jmh.options(LuaTicks.class)
                .param("setUp", SET_UPS)
                .forks(jmh.quick() ? 1 : 2)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(700))
                .measurementIterations(jmh.quick() ? 3 : 5)
                .measurementTime(TimeValue.milliseconds(200)));
    List<Estimate> times =
        Stream.of(SET_UPS)
            .map(setUp -> results.score("ticks", "setUp=" + setUp))
            .map(tick -> tick.times(1.0 / CELLS, "ns/cell"))
            .toList();
    Estimate sandBaseline = times.get(0);
    Estimate sand = times.get(1);
    Estimate mixedBaseline = times.get(2);
    Estimate mixed = times.get(3);
    return List.of(
        atMost("time of Lua sand, against the baseline's", sand.over(sandBaseline), 4),
        atMost("time of Lua sand, water and gas, likewise", mixed.over(mixedBaseline), 4),
        higherIsBetter("two threads against one", sand.over(times.get(4))),
        lowerIsBetter("Lua sand", sand),
        lowerIsBetter("the sand baseline", sandBaseline),
        lowerIsBetter("Lua sand, water and gas", mixed),
        lowerIsBetter("the mixed baseline", mixedBaseline));
  }
}
