package dev.bustle.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class BackendTest {
  @TempDir Path folder;

  @Test
  void theBestInstructionSetIsTheDefault() {
    String best = Backend.isas().get(Backend.isas().size() - 1);
    assertThat(Backend.auto()).isEqualTo(Backend.nativeCore(best.toUpperCase(Locale.ROOT)));
    assertThat(Backend.nativeProblem()).isEmpty();
  }

  @Test
  void anUnknownInstructionSetIsRefusedWithTheChoices() {
    assertThatThrownBy(() -> Backend.nativeCore("mmx"))
        .hasMessageContainingAll("mmx", Backend.isas().get(0));
  }

  @Test
  void severalJvmsStartAtOnceOnAnEmptyCache() throws IOException {
    List<Process> jvms = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      jvms.add(start("-Duser.home=" + folder));
    }
    for (Process jvm : jvms) {
      assertThat(output(jvm)).contains("runs native").doesNotContain("twin");
    }
  }

  @Test
  void aHomeFolderThatCannotBeWrittenStillLoads() throws IOException {
    Path notAFolder = Files.createFile(folder.resolve("home"));
    assertThat(output(start("-Duser.home=" + notAFolder, "-Djava.io.tmpdir=" + folder)))
        .contains("runs native");
  }

  @Test
  void withNoLibraryTheTwinRunsAfterOneWarningAndNativeByNameFails() throws IOException {
    assertThat(
            output(start("-Duser.home=" + folder, "-Dorg.bytedeco.javacpp.platform=windows-arm64")))
        .containsOnlyOnce("runs on its Java twin")
        .contains("did not load", "runs java", "The native core cannot run");
  }

  private static Process start(String... flags) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flags));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Probe.class.getName()));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  private static String output(Process jvm) throws IOException {
    return new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  static final class Probe {
    private Probe() {}

    public static void main(String[] args) {
      System.out.println("runs " + Backend.auto().name() + " on " + Backend.auto().isa());
      System.out.println("by name " + Backend.nativeCore());
    }
  }
}
