package dev.bustle.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.IntColumn;
import dev.bustle.jobs.JobFailedException;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.NativeIntColumn;
import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loading, failing and reloading, with a library that is built by hand on the C interface. */
class NativePluginTest extends InAHost {
  @TempDir static Path builds;
  private static byte[] one;
  private static byte[] ten;

  @BeforeAll
  static void build() throws Exception {
    one = probe(1);
    ten = probe(10);
  }

  private static byte[] probe(int step) throws Exception {
    Path library = builds.resolve("probe" + step);
    Programs.run(
        "c++",
        "-shared",
        "-fPIC",
        "-DSTEP=" + step,
        "-I" + Places.projectFile("native/include"),
        Tools.resource("probe.cpp"),
        "-o",
        library);
    return Files.readAllBytes(library);
  }

  @ParameterizedTest
  @CsvSource({
    "1, no room in row 0",
    "2, out of wind",
    "3, it threw a C++ exception",
    "4, it returned 7"
  })
  void anErrorOrAnExceptionFailsOnlyTheJob(int mode, String message) throws IOException {
    plugins.load(save("a.so", one));
    IntColumn values = IntColumn.allocate("values", 100);
    KernelJob job = plugins.kernel("bump").job(jobs).bind("Cell.value", values);
    assertThatThrownBy(() -> job.set("mode", mode).scheduleParallel(10).complete())
        .isInstanceOf(JobFailedException.class)
        .cause()
        .isInstanceOf(KernelException.class)
        .hasMessage("Kernel \"bump\" failed: " + message);
    job.set("mode", 0).schedule().complete();
    assertThat(values.toArray()).containsOnly(1);
  }

  @Test
  void aHundredReloadsLeaveOneLibraryMappedAndNoFile() throws IOException {
    plugins.load(save("a.so", one));
    Set<String> copies = new HashSet<>();
    for (int round = 0; round < 100; round++) {
      save("a.so", round % 2 == 0 ? ten : one);
      assertThat(plugins.reloadChanged()).isTrue();
      update();
      assertThat(Tools.heldCopies()).hasSize(1).allMatch(copies::add);
    }
    assertThat(world.get(cell, Cell.class).value()).isEqualTo(550);
    assertThat(plugins.reloadChanged()).isFalse();
    plugins.close();
    assertThat(Tools.heldCopies()).isEmpty();
    assertThat(copies).noneMatch(copy -> Files.exists(Path.of(copy)));
    assertThat(update()).isEqualTo(550);
  }

  @Test
  void jobsThatWereScheduledBeforeAReloadRunTheOldVersion() throws IOException {
    plugins.load(save("a.so", one));
    try (JobSystem lazy = JobSystem.create(1)) {
      NativeIntColumn values = NativeIntColumn.allocate("values", 5);
      KernelJob job = plugins.kernel("bump").job(lazy).bind("Cell.value", values);
      JobHandle early = job.schedule();
      save("a.so", ten);
      plugins.reloadChanged();
      job.after(early).schedule().complete();
      assertThat(values.toArray()).containsOnly(11);
    }
  }

  @Test
  void aLibraryCutShortAnywhereIsReportedOnceAndTheOldOneRuns() throws IOException {
    plugins.load(save("a.so", one));
    int cuts = 0;
    for (int length = 0; length < ten.length; length += 1 + length / 3) {
      save("a.so", Arrays.copyOf(ten, length));
      assertThat(plugins.reloadChanged()).isFalse();
      assertThat(plugins.reloadChanged()).as("a second look").isFalse();
      assertThat(update()).isEqualTo(++cuts);
    }
    assertThat(faults)
        .hasSize(cuts)
        .allMatch(
            fault ->
                fault.endsWith(
                    "half-written or damaged. Build it again. The old version keeps running."));
    Files.delete(folder.resolve("a.so"));
    assertThat(plugins.reloadChanged()).isFalse();
    save("a.so", ten);
    assertThat(plugins.reloadChanged()).isTrue();
    assertThat(update()).isEqualTo(cuts + 10);
  }

  @Test
  void whatCannotBeLoadedIsRefusedWithItsCause() throws Exception {
    String tag = new String(one, ISO_8859_1).replaceFirst("(?s).*(bustle-plugin 1 \\w{4}).*", "$1");
    assertRefused(folder.resolve("absent.so"), "absent.so", "no such file");
    assertRefused(save("a.so", "int main() {}".getBytes(UTF_8)), "not a plugin");
    assertRefused(
        save("a.so", Tools.replaced(one, "bustle-plugin", "xxxxxx-xxxxxx")),
        "not a plugin",
        "no tag");
    assertRefused(
        save("a.so", Tools.replaced(one, "bustle-plugin 1", "bustle-plugin 2")),
        "interface 2",
        "has 1");
    assertRefused(
        save("a.so", Tools.replaced(one, tag, "bustle-plugin 1 mips")),
        "built for mips",
        Backend.auto().isa());
    assertRefused(
        save("a.so", Tools.replaced(one, "libstdc++", "libabsent")), "does not load", "libabsent");
    assertRefused(
        save("a.so", Tools.replaced(one, "bustle_plugin_unload", "bustle_plugin_xxxxxx")),
        "bustle_plugin_unload");
    assertRefused(save("a.so", probe(0)), "no licence");
    assertRefused(save("a.so", probe(-1)), "9 is no type");
    assertRefused(
        save("a.so", Tools.replaced(one, "Cell.value", "Cell.valve")),
        "no field \"valve\"",
        "Did you mean \"value\"?");
    plugins.load(save("a.so", one));
    assertRefused(save("b.so", ten), "the id \"probe\" is taken by", "a.so");
    assertRefused(
        save("b.so", Tools.replaced(ten, "probe 1.0.0", "other 1.0.0")),
        "has a kernel \"bump\" already");
    assertThat(update()).isEqualTo(1);
    assertThat(Tools.heldCopies()).hasSize(1);
  }

  @Test
  void anUnloadedKernelIsRefused() throws IOException {
    plugins.load(save("a.so", one));
    KernelJob job =
        plugins.kernel("bump").job(jobs).bind("Cell.value", IntColumn.allocate("values", 1));
    assertMisuse(() -> plugins.kernel("bumps"), "Did you mean \"bump\"?");
    plugins.unload("probe");
    assertMisuse(job::schedule, "There is no kernel \"bump\"");
    assertThat(update()).isZero();
  }
}
