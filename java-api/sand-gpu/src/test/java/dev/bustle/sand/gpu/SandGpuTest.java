package dev.bustle.sand.gpu;

import static dev.bustle.sand.gpu.Cards.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL43C.*;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.*;
import dev.bustle.sand.engine.Internals;
import dev.bustle.sand.gpu.device.GpuDevice;
import dev.bustle.sand.gpu.gl.EglContext;
import dev.bustle.sand.gpu.gl.GlThread;
import dev.bustle.testing.DocSamples;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandGpuTest {
  private static final Materials SCRIPTED =
      MOVERS.with(Internals.scripted(Material.named("slime"), cells -> (l, r, t, b) -> {}));

  private SandGpu gpu;

  @BeforeEach
  void openCard() {
    gpu = open();
  }

  @AfterEach
  void closeCard() {
    if (gpu != null) {
      gpu.close();
    }
  }

  @Test
  void theManualsSampleRuns(@TempDir Path folder) throws Exception {
    assertThat(DocSamples.run("docs/sand-gpu.md", folder, "dev.bustle.sand", "dev.bustle.sand.gpu"))
        .contains("same hash: true");
  }

  @Test
  void theTextureHasTheHostsPixels() {
    SandGrid grid = noise(Zoo.onLattice(), 70, 45);
    step(grid, 5);
    SandImage image = SandImage.withGlowAsAlpha(grid);
    image.update();
    GlThread thread = new GlThread(new EglContext());
    GpuDevice device = new GpuDevice(thread);
    Internals.simulationOf(grid).use(device);
    Internals.simulationOf(grid).link().upload();

    int texture = device.draw(Internals.simulationOf(grid).cells);
    ByteBuffer pixels = ByteBuffer.allocateDirect(4 * 70 * 45);
    thread.run(
        () -> {
          glBindTexture(GL_TEXTURE_2D, texture);
          glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        });
    thread.close();

    assertThat(pixels.mismatch(image.pixels())).isEqualTo(-1);
  }

  @Test
  void anyThreadMayDriveAnyGrid() {
    long expected = hashAfterPlay(noise(MOVERS, 40, 20));
    List<CompletableFuture<Long>> hashes =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        this::playOnOwnJobs, work -> new Thread(work).start()))
            .toList();

    assertThat(hashes.stream().map(CompletableFuture::join)).containsOnly(expected);
  }

  @Test
  void anInterruptLosesNothing() {
    Pair pair = Pair.of(gpu, () -> noise(MOVERS, 40, 20));
    step(pair.card(), 1);
    step(pair.host(), 1);

    Thread.currentThread().interrupt();
    long hash = pair.card().hash();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(hash).isEqualTo(pair.host().hash());
  }

  @Test
  void closingBringsGridsHome() {
    Pair pair = Pair.of(gpu, () -> noise(MOVERS, 40, 20));
    JobHandle tick = pair.card().schedule(JobHandle.NONE);
    assertThatThrownBy(gpu::close).isInstanceOf(JobSafetyException.class);
    tick.complete();
    pair.host().step();

    gpu.close();

    pair.afterTicks(5);
    assertThatThrownBy(() -> gpu.attach(pair.card())).hasMessageContaining("closed");
    assertThatThrownBy(() -> gpu.texture(pair.card())).hasMessageContaining("closed");
  }

  @Test
  void scriptsAreRefusedBeforeAnythingChanges() {
    SandGrid scripted = noise(SCRIPTED, 40, 20);
    Pair pair = Pair.of(gpu, () -> noise(MOVERS, 40, 20));

    for (Runnable attempt :
        List.<Runnable>of(
            () -> gpu.attach(scripted),
            () -> pair.card().useMaterials(SCRIPTED),
            () -> pair.card().restore(scripted.snapshot()))) {
      assertThatThrownBy(attempt::run)
          .isInstanceOf(GpuException.class)
          .hasMessageContainingAll("\"slime\"", "Lua", "processor");
    }

    pair.afterTicks(3);
    scripted.step();
  }

  @Test
  void rulesTooLongToCompileAreRefusedAtOnce() {
    Materials verbose = Materials.of(Material.named("rock"));
    for (int i = 0; i < 12; i++) {
      Rule[] steps = new Rule[2000 + i];
      Arrays.fill(steps, Rule.copyTo(Place.UP));
      verbose = verbose.with(Material.named("m" + i).withRule(Rule.sequence(steps)));
    }
    SandGrid grid = noise(verbose, 4, 4);

    assertThatThrownBy(() -> gpu.attach(grid))
        .isInstanceOf(GpuException.class)
        .hasMessageContaining("parts, and the GPU's limit is");
  }

  @Test
  void aGridIsOnOneCardAtATime() {
    SandGrid grid = noise(MOVERS, 40, 20);
    assertThatThrownBy(() -> gpu.texture(grid)).hasMessageContaining("Attach it first");
    gpu.attach(grid);
    gpu.attach(grid);

    try (SandGpu other = open()) {
      assertThatThrownBy(() -> other.attach(grid)).hasMessageContaining("another SandGpu");
    }
    assertThat(gpu.texture(grid)).isPositive();
  }

  @Test
  void aContextThatIsNotThereIsRefused() {
    GlContext none =
        new GlContext() {
          @Override
          public void makeCurrent() {}

          @Override
          public void release() {}
        };

    assertThatThrownBy(() -> SandGpu.open(none))
        .isInstanceOf(GpuException.class)
        .hasMessageContaining("needs OpenGL 4.3");
  }

  private long playOnOwnJobs() {
    try (JobSystem jobs = JobSystem.create(2)) {
      SandGrid grid = SandGrid.create(jobs, 40, 20, MOVERS, SandSettings.defaults());
      scatter(grid, 0);
      gpu.attach(grid);
      return hashAfterPlay(grid);
    }
  }

  private static long hashAfterPlay(SandGrid grid) {
    JobHandle ticks = JobHandle.NONE;
    for (int tick = 0; tick < 10; tick++) {
      ticks = grid.schedule(ticks);
    }
    ticks.complete();
    return grid.hash();
  }
}
