package dev.bustle.benchmarks.gpu;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import dev.bustle.sand.gpu.GpuException;
import dev.bustle.sand.gpu.SandGpu;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Sand on a graphics card against one native core. Without a real card it has no figures. */
public final class GpuSuite implements Suite {
  private static final Case TARGET = new Case("sand", "SAND", 8192);
  private static final List<Case> CASES =
      List.of(
          TARGET,
          new Case("sand", "SAND", 1024),
          new Case("Life", "LIFE", 4096),
          new Case("walkers on the lattice", "WALKERS", 2048),
          new Case("sand, water and gas", "MIXED", 2048));

  private record Case(String name, String scene, int side) {
    String on(String runner) {
      return scene + " " + side + " " + runner;
    }

    Estimate time(Results results, String runner) {
      return results.score("ticks", "setUp=" + on(runner));
    }

    String label(String figure) {
      return name + ", " + side + "², " + figure;
    }
  }

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    if (!hasRealCard()) {
      return List.of();
    }
    int cores = Runtime.getRuntime().availableProcessors();
    List<String> setUps = new ArrayList<>();
    CASES.forEach(each -> setUps.addAll(List.of(each.on("gpu 1"), each.on("native 1"))));
    setUps.add(TARGET.on("native " + cores));
    Results results =
        jmh.run(
            jmh.options(GpuTicks.class)
                .forks(jmh.quick() ? 1 : 2)
                .warmupIterations(3)
                .measurementIterations(jmh.quick() ? 3 : 5)
                .param("setUp", setUps.stream().distinct().toArray(String[]::new)));

    List<Figure> figures = new ArrayList<>();
    for (Case each : CASES) {
      Estimate card = each.time(results, "gpu 1");
      Estimate core = each.time(results, "native 1");
      String name = each.label("the card against one native core");
      figures.add(
          each.equals(TARGET)
              ? atLeast(name, core.over(card), 10)
              : higherIsBetter(name, core.over(card)));
      figures.add(lowerIsBetter(each.label("a tick on the card"), card));
      figures.add(lowerIsBetter(each.label("a tick on one native core"), core));
    }
    figures.add(
        higherIsBetter(
            TARGET.label("the card against all " + cores + " cores"),
            TARGET.time(results, "native " + cores).over(TARGET.time(results, "gpu 1"))));
    return figures;
  }

  private static boolean hasRealCard() {
    try (SandGpu gpu = SandGpu.open()) {
      boolean software = gpu.name().contains("llvmpipe");
      System.err.println(
          software
              ? "The gpu suite is skipped: " + gpu.name() + " is a software renderer."
              : "The gpu suite runs on " + gpu.name() + ".");
      return !software;
    } catch (GpuException e) {
      System.err.println("The gpu suite is skipped. " + e.getMessage());
      return false;
    }
  }
}
