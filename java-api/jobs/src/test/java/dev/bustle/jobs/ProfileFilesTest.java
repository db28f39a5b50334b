package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The trace as a JSON parser reads it, and the graph as Graphviz draws it. */
class ProfileFilesTest {
  private static final List<String> ODD_NAMES =
      List.of("a\"]; x -> y [label=\"", "back\\", "\\N \\G \\n", "<b>&amp;</b>", "%s é 群");

  private final JobSystem jobs = JobSystem.create(1);
  @TempDir Path folder;

  @AfterEach
  void close() {
    jobs.close();
  }

  private JobHandle job(String name, JobHandle... dependencies) {
    return jobs.job(name).after(dependencies).schedule(() -> {});
  }

  @Test
  void theTraceHasACompleteEventForEachSpan() throws IOException {
    List<String> names = new ArrayList<>(ODD_NAMES);
    names.addAll(List.of("", "line\nend\0", "\ud83d\ude00 \ud83d"));
    jobs.profiler().start();
    jobs.profiler().time("tick", () -> names.forEach(name -> job(name).complete()));
    Profile profile = jobs.profiler().capture();
    Path file = folder.resolve("trace.json");
    profile.saveTrace(file);

    JsonNode trace = new ObjectMapper().readTree(file.toFile());
    assertThat(trace.at("/otherData/version").intValue()).isEqualTo(1);
    JsonNode thread = trace.at("/traceEvents/1");
    assertThat(thread.get("ph").textValue()).isEqualTo("M");
    assertThat(thread.get("name").textValue()).isEqualTo("thread_name");
    assertThat(thread.at("/args/name").textValue()).isEqualTo(Thread.currentThread().getName());
    names.add(0, "tick");
    assertThat(trace.get("traceEvents")).hasSize(2 + names.size());
    for (int i = 0; i < names.size(); i++) {
      JsonNode event = trace.get("traceEvents").get(2 + i);
      Profile.Span span = profile.spans().get(i);
      assertThat(event.get("name").textValue()).isEqualTo(names.get(i));
      assertThat(event.get("ph").textValue()).isEqualTo("X");
      assertThat(event.get("pid")).isEqualTo(thread.get("pid"));
      assertThat(event.get("tid")).isEqualTo(thread.get("tid"));
      assertThat(event.get("ts").doubleValue())
          .isEqualTo((span.startNanos() - profile.spans().get(0).startNanos()) / 1e3);
      assertThat(event.get("dur").doubleValue()).isEqualTo(span.durationNanos() / 1e3);
    }
  }

  @Test
  void anEmptyTraceIsValidToo() throws IOException {
    Path file = folder.resolve("trace.json");
    jobs.profiler().capture().saveTrace(file);
    assertThat(new ObjectMapper().readTree(file.toFile()).get("traceEvents")).hasSize(1);
  }

  @Test
  void theGraphHasAnArrowForEachDependency() {
    JobHandle unrecorded = job("unrecorded");
    jobs.profiler().start();
    JobHandle a = job("a", unrecorded);
    JobHandle b = job("b");
    JobHandle c = job("c");
    JobHandle d = jobs.job("d").after(a).after(b).after(c).schedule(() -> {});
    JobHandle shared = JobHandle.combineDependencies(c, d);
    JobHandle.completeAll(job("e", shared), job("f", shared));

    String dot = jobs.profiler().capture().toDot();
    Map<String, String> names = new HashMap<>();
    Pattern.compile("(j\\d+) \\[(?:label=\"(\\w+)|shape=point)")
        .matcher(dot)
        .results()
        .forEach(node -> names.put(node.group(1), node.group(2) == null ? "+" : node.group(2)));
    assertThat(Pattern.compile("(j\\d+) -> (j\\d+)").matcher(dot).results())
        .map(arrow -> names.get(arrow.group(1)) + names.get(arrow.group(2)))
        .containsExactlyInAnyOrder("ad", "bd", "cd", "c+", "d+", "+e", "+f");
  }

  @Test
  void graphvizDrawsNamesAsText() throws Exception {
    Path graphviz = Places.program("dot");
    jobs.profiler().start();
    ODD_NAMES.forEach(this::job);
    job("nul\0\ud83d" + "w".repeat(40_000));
    Path file = Files.writeString(folder.resolve("jobs.dot"), jobs.profiler().capture().toDot());
    Process run =
        new ProcessBuilder(graphviz.toString(), "-Tjson", file.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    JsonNode drawn = new ObjectMapper().readTree(run.getInputStream().readAllBytes());

    assertThat(run.waitFor()).isZero();
    assertThat(drawn.get("objects")).hasSize(ODD_NAMES.size() + 1);
    assertThat(drawn.findValuesAsText("text")).startsWith(ODD_NAMES.toArray(String[]::new));
  }
}
