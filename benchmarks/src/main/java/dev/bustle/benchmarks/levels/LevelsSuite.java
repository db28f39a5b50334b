package dev.bustle.benchmarks.levels;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** How loading and editing grow with the level, and how fast paths are found. */
public final class LevelsSuite implements Suite {
  /** "About ten times": what n log n gives from 2,000 obstacles to 20,000. */
  private static final double ABOUT_TEN = 13;

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    Results results =
        jmh.run(
            jmh.options(Loading.class, Editing.class, PathQueries.class, DetourQueries.class)
                .forks(jmh.quick() ? 1 : 2)
                .warmupIterations(2)
                .measurementIterations(3));
    List<Figure> figures = new ArrayList<>();
    for (String kind : List.of("polygon", "grid")) {
      Estimate base = results.score(kind, "level=BASE");
      Estimate larger = results.score(kind, "level=LARGER");
      Estimate busier = results.score(kind, "level=BUSIER");
      String load = "load a " + kind;
      figures.add(atMost(load + " of ten times the size", larger.over(base), ABOUT_TEN));
      figures.add(atMost(load + " with ten times the obstacles", busier.over(base), ABOUT_TEN));
      figures.add(lowerIsBetter(load + " of 512 m with 2,000 obstacles", base));
    }
    Estimate wall = results.score("wall", "level=BASE");
    Estimate wallInLarger = results.score("wall", "level=LARGER");
    figures.add(lowerIsBetter("add and remove a wall", wall));
    figures.add(
        lowerIsBetter("the same in a level of ten times the size", wallInLarger.over(wall)));
    String paths =
        "paths on "
            + (PathQueries.ironHarvest().isPresent() ? "Iron Harvest" : "a generated level");
    Estimate fast = results.score("findPaths", "run=FAST 0 1");
    Estimate shortest = results.score("findPaths", "run=SHORTEST 0 1");
    Estimate wide = results.score("findPaths", "run=FAST 0.25 1");
    Estimate shared = results.score("findPaths", "run=FAST 0.25 2");
    Estimate detour = results.score("detourPaths");
    figures.add(atLeast(paths + ", fast against recast4j", fast.over(detour), 4));
    figures.add(atLeast(paths + ", shortest against recast4j", shortest.over(detour), 1));
    figures.add(higherIsBetter(paths + ", fast", fast));
    figures.add(higherIsBetter(paths + ", shortest", shortest));
    figures.add(higherIsBetter(paths + ", recast4j", detour));
    figures.add(higherIsBetter(paths + ", radius 0.25 m", wide));
    figures.add(higherIsBetter(paths + ", two threads against one", shared.over(wide)));
    return figures;
  }
}
