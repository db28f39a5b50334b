package dev.bustle.benchmarks;

import dev.bustle.benchmarks.ai.AiSuite;
import dev.bustle.benchmarks.blocks.BlocksSuite;
import dev.bustle.benchmarks.crowd.CrowdSuite;
import dev.bustle.benchmarks.crowd.KernelsSuite;
import dev.bustle.benchmarks.crowd.OrdersSuite;
import dev.bustle.benchmarks.entities.EntitiesSuite;
import dev.bustle.benchmarks.gpu.GpuSuite;
import dev.bustle.benchmarks.jobs.ContainersSuite;
import dev.bustle.benchmarks.jobs.JobsSuite;
import dev.bustle.benchmarks.levels.LevelsSuite;
import dev.bustle.benchmarks.lua.LuaSuite;
import dev.bustle.benchmarks.mazes.MazesSuite;
import dev.bustle.benchmarks.plugins.PluginsSuite;
import dev.bustle.benchmarks.sand.SandSuite;
import dev.bustle.benchmarks.studies.StudiesSuite;
import dev.bustle.benchmarks.viewer.ViewerSuite;
import java.util.LinkedHashMap;
import java.util.Map;

/** The suites that {@code bustle bench} knows, by name, in the order that it runs them. */
final class Suites {
  private Suites() {}

  static Map<String, Suite> all() {
    Map<String, Suite> suites = new LinkedHashMap<>();
    suites.put("crowd", new CrowdSuite());
    suites.put("orders", new OrdersSuite());
    suites.put("kernels", new KernelsSuite());
    suites.put("levels", new LevelsSuite());
    suites.put("studies", new StudiesSuite());
    suites.put("jobs", new JobsSuite());
    suites.put("containers", new ContainersSuite());
    suites.put("entities", new EntitiesSuite());
    suites.put("plugins", new PluginsSuite());
    suites.put("sand", new SandSuite());
    suites.put("blocks", new BlocksSuite());
    suites.put("lua", new LuaSuite());
    suites.put("gpu", new GpuSuite());
    suites.put("ai", new AiSuite());
    suites.put("mazes", new MazesSuite());
    suites.put("viewer", new ViewerSuite());
    return suites;
  }
}
