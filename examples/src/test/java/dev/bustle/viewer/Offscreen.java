package dev.bustle.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import dev.bustle.jobs.JobSystem;
import dev.bustle.viewer.input.Controls;
import dev.bustle.viewer.input.Event;
import java.awt.image.BufferedImage;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** A scene in a window with no display, with a player's hands. The test skips without EGL. */
public final class Offscreen<S extends Scene> implements AutoCloseable {
  private static final float FRAME_SECONDS = 1 / 60f;

  private final Viewer viewer;
  private S scene;

  public Offscreen(JobSystem jobs, int width, int height, Function<Window, S> scenes) {
    this(jobs, WindowSettings.offscreen("Test", width, height, 1), scenes);
  }

  public Offscreen(JobSystem jobs, WindowSettings settings, Function<Window, S> scenes) {
    try {
      viewer = Viewer.open(settings, jobs, window -> scene = scenes.apply(window));
    } catch (NoWindowException e) {
      throw new org.opentest4j.TestAbortedException("no OpenGL through EGL: " + e.getMessage());
    }
    // Panels take their size in their first frame.
    frames(2, 0);
  }

  public S scene() {
    return scene;
  }

  public Window window() {
    return viewer.window();
  }

  /** Runs frames that are each some seconds long, and fails on any error of OpenGL. */
  public Offscreen<S> frames(int count, float seconds) {
    for (int i = 0; i < count; i++) {
      viewer.frame(seconds);
      assertThat(glGetError()).as("OpenGL's error").isZero();
    }
    return this;
  }

  /** Runs frames until the events are taken. */
  public Offscreen<S> post(Event... events) {
    Stream.of(events).forEach(window().input()::post);
    while (window().input().hasEvents()) {
      frames(1, FRAME_SECONDS);
    }
    return this;
  }

  /** Holds a key, a button or a stick, such as "Pad1 LeftX+". */
  public Offscreen<S> hold(String control) {
    return post(new Event.Control(Controls.checked(control), 1));
  }

  public Offscreen<S> release(String control) {
    return post(new Event.Control(Controls.checked(control), 0));
  }

  /** Presses and releases a control, or a chord such as "Ctrl+Z". */
  public Offscreen<S> tap(String control) {
    if (control.startsWith("Ctrl+")) {
      return hold("LeftCtrl").tap(control.substring("Ctrl+".length())).release("LeftCtrl");
    }
    return hold(control).release(control);
  }

  public Offscreen<S> move(float x, float y) {
    return post(new Event.Move(x, y));
  }

  public Offscreen<S> drag(String button, float x0, float y0, float x1, float y1) {
    return move(x0, y0).hold(button).move(x1, y1).release(button);
  }

  /** Returns the middle of a panel's widget. */
  public Vector2f find(String label) {
    return viewer.find(label).orElseThrow(() -> new AssertionError("No widget is called " + label));
  }

  public Offscreen<S> click(String label) {
    Vector2f at = find(label);
    return move(at.x, at.y).tap("MouseLeft").frames(1, 0);
  }

  public BufferedImage picture() {
    return viewer.screenshot();
  }

  /** Counts the pixels of the last frame whose 0xRRGGBB passes a test. */
  public long count(IntPredicate colour) {
    return Pixels.count(picture(), colour);
  }

  @Override
  public void close() {
    viewer.close();
  }
}
