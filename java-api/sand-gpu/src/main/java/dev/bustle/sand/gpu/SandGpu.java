package dev.bustle.sand.gpu;

import dev.bustle.sand.SandGrid;
import dev.bustle.sand.engine.Device;
import dev.bustle.sand.engine.Internals;
import dev.bustle.sand.engine.Simulation;
import dev.bustle.sand.gpu.device.GpuDevice;
import dev.bustle.sand.gpu.gl.EglContext;
import dev.bustle.sand.gpu.gl.GlThread;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A graphics card that runs the ticks of sand grids, with the same hashes as the processor.
 *
 * <pre>{@code
 * try (SandGpu gpu = SandGpu.open()) {
 *   gpu.attach(grid);
 *   for (int tick = 0; tick < 600; tick++) grid.step();
 * }
 * }</pre>
 *
 * <p>An attached grid is used as any other, but never sleeps. Reading or painting it after a tick
 * copies its cells back from the card.
 *
 * <p>Any thread may call any method, since OpenGL is only used on a thread that this object owns.
 * Attaching and detaching change the grid, so no tick may own it then.
 */
public final class SandGpu implements AutoCloseable {
  private final GlThread thread;
  private final Map<SandGrid, GpuDevice> devices = new LinkedHashMap<>();

  private SandGpu(GlContext context) {
    thread = new GlThread(context);
  }

  /**
   * Opens the first card that EGL lists with OpenGL 4.3. It needs no display. Mesa lists its
   * software renderer last.
   *
   * @throws GpuException if there is none
   */
  public static SandGpu open() {
    return new SandGpu(new EglContext());
  }

  /**
   * Opens the card of a context.
   *
   * @throws GpuException if it lacks OpenGL 4.3
   */
  public static SandGpu open(GlContext context) {
    return new SandGpu(Objects.requireNonNull(context, "context"));
  }

  /** Returns what the driver calls the card. */
  public String name() {
    return thread.renderer();
  }

  /**
   * Moves a grid to the card, and compiles its materials. It does nothing if the grid is here.
   * While it is, {@code useMaterials} and {@code restore} refuse materials as this does.
   *
   * @throws GpuException if a material is scripted, or the grid or its rules are too large for the
   *     card; the grid stays on the processor
   * @throws IllegalArgumentException if another {@code SandGpu} has the grid
   */
  public synchronized void attach(SandGrid grid) {
    thread.checkOpen();
    if (devices.containsKey(grid)) {
      return;
    }
    grid.token().checkWrite();
    Simulation simulation = Internals.simulationOf(grid);
    if (simulation.link() != null) {
      throw new IllegalArgumentException(
          "The grid is attached to another SandGpu. Detach it from that one first.");
    }
    GpuDevice device = new GpuDevice(thread);
    device.admit(simulation.cells.program());
    simulation.use(device);
    devices.put(grid, device);
    try {
      upload(grid);
    } catch (GpuException e) {
      detach(grid);
      throw e;
    }
  }

  /**
   * Brings a grid back to the processor, and frees its memory and its texture on the card. It does
   * nothing if the grid is not here.
   */
  public synchronized void detach(SandGrid grid) {
    GpuDevice device = devices.get(grid);
    if (device != null) {
      grid.token().checkWrite();
      Internals.simulationOf(grid).use((Device) null);
      devices.remove(grid);
      device.close();
    }
  }

  /**
   * Colours an attached grid on the card, and returns OpenGL's name for the picture: a 2D RGBA8
   * texture with the pixels of {@link dev.bustle.sand.SandImage#withGlowAsAlpha}. Bind it anew
   * after each call, in a context that shares with the one given to {@link #open(GlContext)}.
   *
   * @throws IllegalArgumentException if the grid is not attached
   */
  public synchronized int texture(SandGrid grid) {
    thread.checkOpen();
    GpuDevice device = devices.get(grid);
    if (device == null) {
      throw new IllegalArgumentException("The grid is not on this card. Attach it first.");
    }
    grid.token().checkRead();
    upload(grid);
    return device.draw(Internals.simulationOf(grid).cells);
  }

  /** Detaches every grid, so each goes on from where it is, and gives up the context. */
  @Override
  public synchronized void close() {
    List.copyOf(devices.keySet()).forEach(this::detach);
    thread.close();
  }

  private static void upload(SandGrid grid) {
    Objects.requireNonNull(Internals.simulationOf(grid).link()).upload();
  }
}
