package dev.bustle.benchmarks.levels;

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

/** How loading grows with the level, and how fast paths are found. */
public final class LevelsSuite implements Suite {
  /** "About ten times": what n log n gives from 2,000 obstacles to 20,000. */
  private static final double ABOUT_TEN = 13;

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    Results results = jmh.run(jmh.options(Loading.class, PathQueries.class));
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
    String paths =
        "paths on "
            + (PathQueries.ironHarvest().isPresent() ? "Iron Harvest" : "a generated level");
    Estimate thin = results.score("findPaths", "radius=0", "threads=1");
    Estimate wide = results.score("findPaths", "radius=0.25", "threads=1");
    Estimate shared = results.score("findPaths", "radius=0.25", "threads=2");
    figures.add(higherIsBetter(paths + ", radius 0", thin));
    figures.add(higherIsBetter(paths + ", radius 0.25 m", wide));
    figures.add(higherIsBetter(paths + ", two threads against one", shared.over(wide)));
    return figures;
  }
}
