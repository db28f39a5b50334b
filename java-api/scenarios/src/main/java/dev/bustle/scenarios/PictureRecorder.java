package dev.bustle.scenarios;

import dev.bustle.support.OutputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Gathers trails, and draws when it is saved. */
final class PictureRecorder implements Recorder {
  private final ScenarioRun run;
  private final Trails trails;
  private final OutputFile file;

  PictureRecorder(ScenarioRun run, Path path) throws IOException {
    this.run = run;
    trails = new Trails(run);
    trails.record();
    file = new OutputFile(path);
  }

  @Override
  public void record() {
    file.requireOpen();
    trails.record();
  }

  @Override
  public void save() throws IOException {
    file.requireOpen();
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(Picture.draw(run, trails), "png", out);
    }
    png.writeTo(file);
    file.save();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
