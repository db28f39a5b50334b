package dev.bustle.benchmarks.plugins;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import dev.bustle.command.PluginProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** The marbles sample, built as a user would build it, against the same loop in Java. */
public final class PluginsSuite implements Suite {
  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    Results results;
    try {
      Path folder = Files.createTempDirectory("bustle-marbles-");
      try {
        results = run(jmh, build(folder));
      } finally {
        cmake("-E", "rm", "-r", folder.toString());
      }
    } catch (IOException | InterruptedException e) {
      throw new RunnerException("The marbles sample could not be built", e);
    }
    Estimate java = best(results, "javaOverArrays");
    Estimate javaEntities = best(results, "javaOverEntities");
    Estimate inPlace = results.score("kernelOverNativeColumns");
    Estimate copied = results.score("kernelOverHeapColumns");
    Estimate entities = results.score("kernelOverEntities");
    return List.of(
        atLeast("kernel over native columns, against Java over arrays", java.over(inPlace), 3),
        atLeast("kernel over entities, against Java over chunks", javaEntities.over(entities), 2),
        higherIsBetter("kernel over heap columns, against Java over arrays", java.over(copied)),
        lowerIsBetter("a marble in Java, over arrays", java),
        lowerIsBetter("a marble in Java, over chunks", javaEntities),
        lowerIsBetter("a marble in the kernel, over native columns", inPlace),
        lowerIsBetter("a marble in the kernel, over heap columns", copied),
        lowerIsBetter("a marble in the kernel, over entities", entities));
  }

  private static Estimate best(Results results, String benchmark) {
    return results.score(benchmark, "passes=false").min(results.score(benchmark, "passes=true"));
  }

  private static Results run(Jmh jmh, Path library) throws RunnerException {
    TimeValue iteration = TimeValue.milliseconds(150);
    return jmh.run(
        jmh.options(Rolling.class)
            .warmupIterations(4)
            .warmupTime(iteration)
            .measurementIterations(5)
            .measurementTime(iteration)
            .jvmArgsAppend("-D" + Rolling.LIBRARY_PROPERTY + "=" + library));
  }

  private static Path build(Path folder) throws IOException, InterruptedException {
    PluginProject.write("marbles", folder);
    Path build = folder.resolve("build");
    cmake("-S", folder.toString(), "-B", build.toString());
    cmake("--build", build.toString(), "--parallel", "2");
    return build.resolve("libmarbles.so");
  }

  private static void cmake(String... arguments) throws IOException, InterruptedException {
    Process cmake =
        new ProcessBuilder(Stream.concat(Stream.of("cmake"), Stream.of(arguments)).toList())
            .redirectErrorStream(true)
            .start();
    String log = new String(cmake.getInputStream().readAllBytes(), UTF_8);
    if (cmake.waitFor() != 0) {
      throw new IOException(log);
    }
  }
}
