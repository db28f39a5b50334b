package dev.bustle.viewer;

import static org.lwjgl.glfw.GLFW.*;

import dev.bustle.jobs.JobSystem;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.Target;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.ControlsFile;
import dev.bustle.viewer.input.Devices;
import dev.bustle.viewer.input.Event;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.ui.Gui;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.joml.Vector2f;

/**
 * Opens a window on a scene, and runs its frames.
 *
 * <p>A process has one at a time. On macOS it belongs on the first thread, which the launcher sees
 * to.
 */
public final class Viewer implements AutoCloseable {
  /** A longer frame, as after a breakpoint, counts as this long. */
  private static final float LONGEST_FRAME_SECONDS = 0.25f;

  private final WindowSettings settings;
  private final Surface surface;
  private final Gui gui;
  private final Window window;
  private final Scene scene;
  private final Chrome chrome;
  private final Action screenshotKey;
  private final DrawTimer drawTimer = new DrawTimer();
  private final Target target;

  private Viewer(
      WindowSettings settings,
      Surface surface,
      Gui gui,
      JobSystem jobs,
      Function<Window, ? extends Scene> scenes) {
    this.settings = settings;
    this.surface = surface;
    this.gui = gui;
    // In software, smoothing edges costs several times the rest of a frame.
    target = new Target(surface.renderer().contains("llvmpipe") ? 0 : 4);
    window = new Window(surface, new Input(), gui.canvas(), !settings.isOffscreen());
    if (!settings.isOffscreen()) {
      window.input().keepControlsIn(ControlsFile.of(settings.fileName()), window.notices()::fail);
    }
    scene = scenes.apply(window);
    chrome =
        new Chrome(
            window, scene, settings.name(), gui.panel(), new Overlay(window, drawTimer, jobs));
    screenshotKey = window.input().action("Screenshot", "F12");
  }

  /**
   * Opens a window, and builds its scene once OpenGL is there.
   *
   * @param jobs whose work the overlay's timeline shows
   */
  public static Viewer open(
      WindowSettings settings, JobSystem jobs, Function<Window, ? extends Scene> scene)
      throws NoWindowException {
    Surface surface = Surface.open(settings);
    Gui gui = null;
    try {
      gui = new Gui(surface.scale());
      return new Viewer(settings, surface, gui, jobs, scene);
    } catch (RuntimeException | Error e) {
      if (gui != null) {
        gui.close();
      }
      surface.close();
      if (gui == null && e instanceof LinkageError) {
        throw new NoWindowException("the panels' library did not load: " + e.getMessage());
      }
      throw e;
    }
  }

  /** Shows the window, and runs frames until it is closed or its last tick has run. */
  public void run() {
    surface.checkUsable();
    Devices devices = new Devices(surface.handle(), window.input(), surface::pointsPerCursorUnit);
    surface.show();
    long last = System.nanoTime();
    while (!window.isClosing() && !glfwWindowShouldClose(surface.handle())) {
      devices.poll();
      long now = System.nanoTime();
      frame((float) (now - last) / 1e9f);
      last = now;
      target.present();
      glfwSwapBuffers(surface.handle());
      // Not every driver waits for the display, and none does while the window is hidden.
      LockSupport.parkNanos(now + 4_000_000 - System.nanoTime());
    }
  }

  /** Runs one frame as if some real time had passed: input, the ticks that are due, drawing. */
  public void frame(float realSeconds) {
    surface.checkUsable();
    float seconds = Math.min(LONGEST_FRAME_SECONDS, realSeconds);
    surface.measure();
    Input input = window.input();
    List<Event> events = input.takeEvents();
    gui.begin(events, window.width(), window.height(), window.scale(), seconds);
    input.apply(events, gui.wantsMouse(), gui.wantsKeys());
    for (Path file : input.dropped()) {
      if (!scene.drop(file)) {
        window.notices().say("This window opens no files.");
      }
    }

    Playback playback = window.playback();
    playback.follow(scene.simulation());
    boolean timePasses = chrome.update(seconds);
    scene.update(seconds);
    playback.follow(scene.simulation());
    try {
      playback.advance(timePasses ? seconds : 0);
    } catch (CannotStepException e) {
      if (playback.hasEnd()) {
        throw e;
      }
      playback.pause(true);
      window.notices().fail(String.valueOf(e.getMessage()));
    }
    if (playback.isOver()) {
      window.close();
    }

    target.begin(surface.pixelWidth(), surface.pixelHeight(), Colours.NIGHT);
    drawTimer.time(realSeconds, () -> scene.draw(timePasses ? playback.alpha() : 1));
    chrome.draw(seconds);
    gui.end();
    if (screenshotKey.pressed()) {
      window.notices().say(Screenshots.saveNext(screenshot(), settings.fileName()));
    }
  }

  /** Returns the last frame. */
  public BufferedImage screenshot() {
    surface.checkUsable();
    return target.read();
  }

  public Window window() {
    return window;
  }

  /** Returns the middle of a button, box or slider that the last frame showed, in points. */
  public Optional<Vector2f> find(String label) {
    return gui.panel().find(label);
  }

  @Override
  public void close() {
    if (surface.isOpen()) {
      surface.checkUsable();
      window.speaker().close();
      gui.close();
      surface.close();
    }
  }
}
