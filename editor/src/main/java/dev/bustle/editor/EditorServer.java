package dev.bustle.editor;

import dev.bustle.editor.studio.Studio;
import dev.bustle.editor.web.Site;
import dev.bustle.jobs.JobSystem;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Serves the block editor to this computer alone. It belongs to the {@code bustle} command, and is
 * not part of the library. Any thread may call its methods.
 */
public final class EditorServer implements AutoCloseable {
  private final Site site;

  private EditorServer(Site site) {
    this.site = site;
  }

  /**
   * Starts a server.
   *
   * @param port 0 takes any free one
   * @param folder where the materials and the world are kept, and made if it is missing
   * @param warnings hears of trouble that does not stop the server
   * @throws java.net.BindException if the port cannot be used
   * @throws IOException if the folder cannot be used
   * @throws dev.bustle.sand.SandFileException if the materials in the folder cannot be read
   */
  public static EditorServer start(JobSystem jobs, int port, Path folder, Consumer<String> warnings)
      throws IOException {
    return new EditorServer(new Site(new Studio(jobs, folder, warnings), port, warnings));
  }

  /** Returns the address of the page. */
  public URI address() {
    return site.address();
  }

  /** Waits until the server is closed. */
  public void join() throws InterruptedException {
    site.join();
  }

  /** Stops serving. Work is saved as it is done, so a server may also simply be killed. */
  @Override
  public void close() throws IOException {
    site.close();
  }
}
