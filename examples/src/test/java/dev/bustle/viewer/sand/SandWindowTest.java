package dev.bustle.viewer.sand;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.VirtualDisplay;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives the real command's window. */
@Timeout(240)
class SandWindowTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"native", "gpu"})
  void aPlayerPaintsDropsAModEditsItAndSaves(String backend) throws Exception {
    Path mod = Files.writeString(folder.resolve("my slime.toml"), SandboxTest.SLIME);
    Path saved = folder.resolve("world.sand");
    try (VirtualDisplay display = new VirtualDisplay(folder, 480, 320);
        JobSystem jobs = JobSystem.create(1)) {
      display.bustle(
          "sand", "--blank", "--size", "120x80", "--threads", 1, "--json", "--backend", backend);
      display.xdotool("key", "F2", "F3");
      display.drag(1, 42, 42, 122, 42);
      display.drop(mod);
      display.drag(1, 302, 102, 302, 102);
      display.await(() -> Pixels.count(display.screenshot(), Pixels.near(0x20ff20, 0)) > 0);
      Files.writeString(mod, SandboxTest.SLIME.replace("20FF20", "FF20FF") + "\n");
      display.await(() -> Pixels.count(display.screenshot(), Pixels.near(0xff20ff, 0)) > 0);
      display.xdotool("key", "ctrl+s");
      display.await(() -> Files.exists(saved));
      JsonNode counts = new ObjectMapper().readTree(display.quit()).get("counts");

      assertThat(display.err()).isEmpty();
      assertThat(counts.get("sand").intValue()).isGreaterThanOrEqualTo(3 * 21);
      SandGrid loaded = SandScene.load(saved, Mods.load(mod)).start(jobs);
      assertThat(loaded.get(75, 25).name()).isEqualTo("slime");
      assertThat(loaded.count("sand")).isEqualTo(counts.get("sand").intValue());
    }
  }
}
