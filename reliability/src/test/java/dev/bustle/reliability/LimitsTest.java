package dev.bustle.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.command.Bustle;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tries the rows of the page of limits, in a small heap. */
class LimitsTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| (.+?) \\| ([\\d,]+)( MB)? \\|");

  @TempDir Path folder;

  @Test
  void eachLimitIsWhereThePageSays() throws Exception {
    Child.run(folder, "-XX:+UseSerialGC -Xmx128m", getClass()).succeeded();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "crowd --agents 4000000",
        "sand --size 16384x16384",
        "automaton --rule B3/S23:T16384,16384",
        "flock --birds 4000000",
        "turret --enemies 10000000",
        "maze --layers 1 --size 816"
      })
  void theCommandSaysWhenTheHeapIsTooSmall(String line) throws Exception {
    Object[] args = (line + " --headless --ticks 2").split(" ", -1);
    Child run = Child.run(folder, "-XX:+UseSerialGC -Xmx64m", Bustle.class, args);
    assertThat(run.output()).startsWith("bustle: ").contains("-Xmx").hasLineCount(1);
    assertThat(run.exitCode()).isEqualTo(2);
  }

  public static void main(String[] args) throws IOException {
    Findings findings = new Findings();
    Map<String, Probes.Probe> probes = new Probes().byThing();
    Matcher row = ROW.matcher(Files.readString(Places.projectFile("docs/limits.md")));
    while (row.find()) {
      String thing = row.group(1);
      int limit = Integer.parseInt(row.group(2).replace(",", ""));
      Probes.Probe probe = probes.remove(thing);
      findings.attempt(() -> thing);
      assertThat(probe).as("a probe for this row").isNotNull();
      // Far past a small limit, recursion would overflow the stack.
      for (int n :
          limit <= 1_000 && row.group(3) == null
              ? List.of(limit + 1, 20_000)
              : List.of(limit + 1)) {
        Throwable past = thrownBy(probe, n).orElseGet(() -> new AssertionError("nothing"));
        if (past instanceof Error
            || !Verdict.on(past, false).isEmpty()
            || (n == limit + 1 && !gives(past, limit))) {
          findings.add(n + " " + thing + " are not refused with the limit", past);
        }
      }
      thrownBy(probe, limit)
          .filter(thrown -> !isExcused(thrown))
          .ifPresent(thrown -> findings.add("the limit of " + thing + " is not reached", thrown));
    }
    findings.attempt(() -> "a bulk creation that does not fit");
    creationGivesItsMemoryBack();
    assertThat(probes).as("probes with no row").isEmpty();
    findings.exit();
  }

  private static void creationGivesItsMemoryBack() {
    World world = World.create(JobSystem.create(1));
    assertThatThrownBy(() -> world.create(3_000_000, Transform.class))
        .isInstanceOf(OutOfMemoryError.class);
    assertThat(new byte[48 << 20].length).isPositive();
    assertThat(world.size()).isZero();
  }

  /** Some probes give a file its size and no content, and so it is refused for that. */
  private static boolean isExcused(Throwable thrown) {
    return Verdict.on(thrown, false).isEmpty()
        && Pattern.compile("-Xmx|direct buffer|not UTF-8|is cut off")
            .matcher(thrown.getMessage())
            .find();
  }

  private static boolean gives(Throwable refusal, int limit) {
    return Pattern.compile("\\b" + limit + "\\b")
        .matcher(String.valueOf(refusal.getMessage()).replace(",", "").replace("1e9", "1000000000"))
        .find();
  }

  private static Optional<Throwable> thrownBy(Probes.Probe probe, int n) {
    try {
      probe.ask(n);
      return Optional.empty();
    } catch (IOException | RuntimeException | Error thrown) {
      return Optional.of(Verdict.unwrapped(thrown));
    }
  }
}
