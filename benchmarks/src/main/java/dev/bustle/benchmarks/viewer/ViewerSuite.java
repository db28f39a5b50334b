package dev.bustle.benchmarks.viewer;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import dev.bustle.viewer.Displays;
import dev.bustle.viewer.NoWindowException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;

/** Whether getting a crowd to the graphics card costs less than simulating it. */
public final class ViewerSuite implements Suite {
  /** Any object for each agent would be 16 bytes at least. */
  private static final double NO_GARBAGE = 0.5;

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    try {
      System.err.println("OpenGL " + Displays.offscreenOpenGl());
    } catch (NoWindowException e) {
      System.err.println(
          "bustle: the viewer suite is left out, as it needs EGL: " + e.getMessage());
      return List.of();
    }
    Results results = jmh.run(jmh.options(CrowdFrames.class).addProfiler(GCProfiler.class));
    List<Figure> figures = new ArrayList<>();
    for (String distance : List.of("60", "800")) {
      String name = "a frame of 100,000 agents from " + distance + " m";
      Estimate frame = results.score("frame", "distance=" + distance);
      Estimate tick = results.score("tick", "distance=" + distance);
      Estimate bytes = results.secondary("gc.alloc.rate.norm", "frame", "distance=" + distance);
      figures.add(Figure.atMost(name + " against a native tick", frame.over(tick), 1));
      figures.add(Figure.lowerIsBetter(name, frame));
      figures.add(
          Figure.atMost(
              name + ", garbage with its tick's",
              bytes.times(1.0 / CrowdFrames.AGENTS, "B/agent"),
              NO_GARBAGE));
    }
    return figures;
  }
}
