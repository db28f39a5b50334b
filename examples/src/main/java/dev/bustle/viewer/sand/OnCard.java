package dev.bustle.viewer.sand;

import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;

import dev.bustle.backend.Backend;
import dev.bustle.sand.Material;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.gpu.GlContext;
import dev.bustle.sand.gpu.GpuException;
import dev.bustle.sand.gpu.SandGpu;
import dev.bustle.viewer.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a playground's grid on a graphics card, whichever grid that comes to be. */
public final class OnCard implements Playground {
  private final SandGpu gpu;
  private final Playground inner;
  private SandGrid attached;

  public OnCard(SandGpu gpu, Playground inner) {
    this.gpu = gpu;
    this.inner = inner;
    attached = inner.grid();
    gpu.attach(attached);
  }

  /** Opens a window's card, with textures that it can draw. It closes with the window. */
  public static SandGpu cardOf(Window window) {
    long hidden = window.openSharedContext(4, 3);
    if (hidden == 0) {
      throw new GpuException(
          "Sand on the GPU needs OpenGL 4.3 with compute shaders, which this display lacks. Install a graphics driver that has them, or run on the processor.");
    }
    SandGpu gpu =
        SandGpu.open(
            new GlContext() {
              @Override
              public void makeCurrent() {
                glfwMakeContextCurrent(hidden);
              }

              @Override
              public void release() {
                glfwMakeContextCurrent(0);
              }
            });
    window.whenClosing(gpu::close);
    return gpu;
  }

  /** Returns a scene that draws from the card's own cells. */
  public Sandbox sandbox(Window window) {
    return new Sandbox(window, this, grid -> () -> gpu.texture(grid));
  }

  private void follow() {
    SandGrid grid = inner.grid();
    if (!grid.equals(attached)) {
      gpu.attach(grid);
      gpu.detach(attached);
      attached = grid;
    }
  }

  @Override
  public void step() {
    inner.step();
    follow();
  }

  @Override
  public Optional<String> open(Path file) throws IOException {
    Runnable back = inner.snapshot();
    Optional<String> warning = inner.open(file);
    try {
      follow();
    } catch (GpuException refused) {
      back.run();
      throw refused;
    }
    return warning;
  }

  @Override
  public Runnable snapshot() {
    Runnable back = inner.snapshot();
    return () -> {
      back.run();
      follow();
    };
  }

  /** The card takes the place of both native and Java kernels. */
  @Override
  public @Nullable Backend backend() {
    return null;
  }

  @Override
  public SandGrid grid() {
    return inner.grid();
  }

  @Override
  public List<Material> palette() {
    return inner.palette();
  }

  @Override
  public void paint(int fromX, int fromY, int toX, int toY, int radius, String material) {
    inner.paint(fromX, fromY, toX, toY, radius, material);
  }

  @Override
  public void clear() {
    inner.clear();
  }

  @Override
  public void loadMod(Path file) {
    inner.loadMod(file);
  }

  @Override
  public List<Path> mods() {
    return inner.mods();
  }

  @Override
  public List<Path> editedMods() {
    return inner.editedMods();
  }

  @Override
  public void save(Path file) throws IOException {
    inner.save(file);
  }

  @Override
  public String usualName() {
    return inner.usualName();
  }

  @Override
  public double tickRate() {
    return inner.tickRate();
  }

  @Override
  public long ticks() {
    return inner.ticks();
  }

  @Override
  public long hash() {
    return inner.hash();
  }
}
