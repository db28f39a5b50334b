package dev.bustle.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.command.Terminal;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** With a hostile number in any flag, a command runs, or exits with 2 and one message. */
class CommandFuzzTest {
  private static final List<String> SMALL_RUNS =
      List.of(
          "crowd hall.wkt --agents 3 --trajectories rows.txt --headless --ticks 1",
          "path rooms.map --queries rooms.scen",
          "bake ramp.obj --save out.navmesh",
          "sweep hall.toml --seeds 2 --out runs.csv --ticks 1",
          "sand pool.scene --mod salt.toml --headless --ticks 1",
          "automaton glider.rle --headless --ticks 1",
          "turret --enemies 3 --headless --ticks 1",
          "flock --birds 3 --headless --ticks 1",
          "polarity --bots --headless --ticks 1",
          "maze --size 1 --headless --ticks 1");

  private static final Map<Class<?>, List<Object>> HOSTILE =
      Map.of(
          Integer.class, List.of(-1, 0, Integer.MAX_VALUE),
          Long.class, List.of(-1, 0, Long.MAX_VALUE),
          Double.class, List.of(Double.NaN, -1, 0, Double.MIN_VALUE, Double.MAX_VALUE));

  @Test
  void noNumberGetsPastAFlag(@TempDir Path folder) throws Exception {
    Samples.copyTo(folder);
    String output = Child.run(folder, "-XX:+UseSerialGC -Xmx256m", getClass()).succeeded();
    assertThat(output).contains("bake ramp.obj --save out.navmesh --step NaN");
  }

  public static void main(String[] args) {
    Findings findings = new Findings();
    for (String line : SMALL_RUNS) {
      CommandLine bustle = Terminal.bustle(Writer.nullWriter(), Writer.nullWriter());
      assertThat(bustle.execute(line.split(" ", -1))).as(line).isZero();
      for (OptionSpec flag : bustle.getParseResult().subcommand().commandSpec().options()) {
        Class<?> type = MethodType.methodType(flag.type()).wrap().returnType();
        for (Object value : HOSTILE.getOrDefault(type, List.of())) {
          // Any number of ticks is a fair request.
          if (!flag.longestName().equals("--ticks") || value.toString().length() < 3) {
            run(line + " " + flag.longestName() + " " + value, findings);
          }
        }
      }
    }
    findings.exit();
  }

  private static void run(String line, Findings findings) {
    findings.attempt(() -> line);
    StringWriter err = new StringWriter();
    int exitCode = Terminal.bustle(Writer.nullWriter(), err).execute(line.split(" ", -1));
    String message = err.toString();
    System.out.println(line + ": " + exitCode);
    if (exitCode != 0 && (exitCode != 2 || !message.matches("bustle: .*\\R"))) {
      findings.add(line + " exits with " + exitCode, new AssertionError(message));
    }
  }
}
