package dev.bustle.sand.engine;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Program;
import org.jspecify.annotations.Nullable;

/** Knows whether the host or a {@link Device} has the newer cells, and copies when it must. */
public final class DeviceLink {
  private final Device device;
  private final Cells cells;
  private final Chunks chunks;
  private @Nullable Program program;
  private int planes;
  private long agreedAt;
  private boolean deviceAhead;

  DeviceLink(Device device, Cells cells, Chunks chunks) {
    this.device = device;
    this.cells = cells;
    this.chunks = chunks;
  }

  /** Gives the device what the host has changed, so that it can also draw from its own copy. */
  public synchronized void upload() {
    if (program != cells.program() || planes != cells.planesInUse()) {
      device.prepare(cells);
      program = cells.program();
      planes = cells.planesInUse();
      agreedAt = -1;
    }
    chunks.listChanged(
        agreedAt, (x, y, width, height) -> device.upload(cells, x, y, width, height));
    agreedAt = chunks.clock();
  }

  void admit(Program next) {
    if (next != cells.program()) {
      device.admit(next);
    }
  }

  synchronized void runPasses(Cast cast) {
    upload();
    device.runPasses(cells, cast);
    deviceAhead = true;
  }

  synchronized void download() {
    if (deviceAhead) {
      device.download(cells);
      deviceAhead = false;
      chunks.advance();
      chunks.touchAll();
      agreedAt = chunks.clock();
    }
  }
}
