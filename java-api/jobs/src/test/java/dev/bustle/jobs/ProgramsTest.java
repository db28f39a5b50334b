package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.DocSamples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Programs in a JVM of their own, which does not depend on this one's checked mode. */
@DisabledIfSystemProperty(named = "bustle.checks", matches = "false")
class ProgramsTest {
  @TempDir Path folder;

  @Test
  void theSamplesInTheGuidePrintWhatItSays() throws Exception {
    List<String> samples = DocSamples.blocks("docs/jobs.md", "java");
    List<String> outputs = DocSamples.blocks("docs/jobs.md", "text");
    assertThat(samples).isNotEmpty().hasSameSizeAs(outputs);

    assertThat(run("{" + String.join("}\n{", samples) + "}"))
        .isEqualTo(String.join("", outputs).lines().toList());
  }

  @Test
  void aJobSystemThatIsNeverClosedDoesNotKeepTheJvmAlive() throws Exception {
    String program =
        "JobSystem.create(4).job(\"a\").schedule(() -> System.out.println(1)).complete();";
    assertThat(run(program)).containsExactly("1");
  }

  @Test
  void aJobThatFillsTheHeapStillFinishes() throws Exception {
    String program =
        """
        JobSystem jobs = JobSystem.create(2);
        Object[] hoard = new Object[1];
        var go = new java.util.concurrent.atomic.AtomicBoolean();
        JobHandle warm = jobs.job("warm").schedule(() -> {});
        JobHandle greedy = jobs.job("greedy").after(warm).schedule(() -> {
          while (!go.get()) Thread.onSpinWait();
          while (true) hoard[0] = new Object[] {hoard[0]};
        });
        JobHandle next = jobs.job("next").after(greedy).scheduleParallel(9, 1, (from, to) -> {});
        while (!warm.isCompleted() || next.isCompleted()) Thread.onSpinWait();
        go.set(true);
        while (!next.isCompleted()) Thread.onSpinWait();
        hoard[0] = null;
        try {
          next.complete();
        } catch (JobFailedException e) {
          System.out.println(e.getCause().getClass().getSimpleName());
        }
        jobs.close();
        """;
    assertThat(run(program)).containsExactly("OutOfMemoryError");
  }

  private List<String> run(String statements) throws Exception {
    String source =
        """
        import dev.bustle.jobs.*;
        import java.nio.file.*;
        import java.util.*;
        class Sample { public static void main(String[] args) throws Exception { %s } }
        """
            .formatted(statements);
    Files.writeString(folder.resolve("Sample.java"), source);
    return DocSamples.java(folder, "-Xmx48m", "Sample.java").lines().toList();
  }
}
