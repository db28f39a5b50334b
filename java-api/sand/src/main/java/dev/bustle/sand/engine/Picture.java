package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.SandFrame;
import dev.bustle.bindings.Words;
import dev.bustle.sand.kernel.Kernels;
import java.nio.ByteBuffer;

/** RGBA pixels that follow a grid. */
public final class Picture {
  private final Simulation simulation;
  private final int kernel;
  private final Words pixels;
  private long drawnAt = -1;

  public Picture(Simulation simulation, boolean glow) {
    this.simulation = simulation;
    kernel = glow ? SAND_GLOW_KERNEL : SAND_COLOUR_KERNEL;
    pixels = new Words((long) simulation.cells.width * simulation.cells.height);
  }

  public void update(Rectangles redrawn) {
    simulation.sync();
    simulation.chunks.listChanged(
        drawnAt,
        (x, y, width, height) -> {
          int left = x & -SAND_ALIGN;
          int right = (x + width + SAND_ALIGN - 1) & -SAND_ALIGN;
          Kernels.ofThread()
              .run(simulation.isa, kernel, simulation.cells, pixels, left, right, y, y + height);
          redrawn.accept(x, y, width, height);
        });
    drawnAt = simulation.chunks.clock();
  }

  public ByteBuffer pixels() {
    int length = simulation.cells.width * simulation.cells.height * Integer.BYTES;
    return SandFrame.bytesOf(pixels).slice(0, length).asReadOnlyBuffer();
  }
}
