package dev.bustle.viewer;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;

/** A GLFW window with a current OpenGL 3.3 context. It is hidden until {@link #show}. */
final class Surface implements AutoCloseable {
  private static final int LEAST_WIDTH = 480;
  private static final int LEAST_HEIGHT = 320;

  /** GLFW and ImGui are global, and closing either ends it for the whole process. */
  private static final AtomicReference<@Nullable Surface> OPEN = new AtomicReference<>();

  static {
    // JOML would use sun.misc.Unsafe, of which newer JVMs warn.
    System.setProperty("joml.nounsafe", "true");
  }

  private final Thread owner = Thread.currentThread();
  private final WindowSettings settings;
  private final long handle;
  private final List<Runnable> lastActions = new ArrayList<>();
  private int pixelWidth;
  private int pixelHeight;
  private float scale = 1;

  private Surface(WindowSettings settings, long handle) {
    this.settings = settings;
    this.handle = handle;
    measure();
  }

  static synchronized Surface open(WindowSettings settings) throws NoWindowException {
    if (OPEN.get() != null) {
      throw new IllegalStateException("A process has one window at a time. Close the other first.");
    }
    try {
      boolean offscreen = settings.isOffscreen();
      glfwInitHint(GLFW_PLATFORM, offscreen ? GLFW_PLATFORM_NULL : platform());
      if (!glfwInit()) {
        throw failure();
      }
      glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
      glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
      glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
      glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
      glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
      glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
      glfwWindowHint(
          GLFW_CONTEXT_CREATION_API, offscreen ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
      long handle =
          glfwCreateWindow(settings.width(), settings.height(), "Bustle " + settings.name(), 0, 0);
      if (handle == 0) {
        throw failure();
      }
      glfwMakeContextCurrent(handle);
      GL.createCapabilities();
      if (!offscreen) {
        fitMonitor(handle);
        glfwSwapInterval(1);
      }
      Surface surface = new Surface(settings, handle);
      OPEN.set(surface);
      return surface;
    } catch (LinkageError | IllegalStateException e) {
      // LWJGL's ways to say that a library is missing, or that this is not macOS's first thread.
      throw new NoWindowException(String.valueOf(e.getCause() == null ? e : e.getCause()));
    }
  }

  /** Left to choose, GLFW tries Wayland first, which complains where there is none. */
  private static int platform() {
    boolean x11 = Displays.isSet("DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11);
    return x11 ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM;
  }

  private static NoWindowException failure() {
    PointerBuffer description = BufferUtils.createPointerBuffer(1);
    String reason =
        glfwGetError(description) == GLFW_NO_ERROR ? "GLFW failed" : description.getStringUTF8(0);
    glfwTerminate();
    return new NoWindowException(reason);
  }

  private static void fitMonitor(long handle) {
    glfwSetWindowSizeLimits(handle, LEAST_WIDTH, LEAST_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
    long monitor = glfwGetPrimaryMonitor();
    GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
    if (mode != null) {
      int[] width = {0};
      int[] height = {0};
      glfwGetWindowSize(handle, width, height);
      glfwSetWindowSize(
          handle, Math.min(width[0], mode.width()), Math.min(height[0], mode.height()));
    }
  }

  /** Takes the window's size, and keeps the last one while it is minimised. */
  void measure() {
    if (settings.isOffscreen()) {
      scale = settings.offscreenScale();
      pixelWidth = Math.round(settings.width() * scale);
      pixelHeight = Math.round(settings.height() * scale);
      return;
    }
    int[] width = {0};
    int[] height = {0};
    float[] contentScale = {1};
    glfwGetFramebufferSize(handle, width, height);
    glfwGetWindowContentScale(handle, contentScale, new float[1]);
    if (width[0] > 0 && height[0] > 0) {
      pixelWidth = width[0];
      pixelHeight = height[0];
      scale = Math.max(0.5f, contentScale[0]);
    }
  }

  /** Returns the points in a unit of the cursor, which is a pixel on X11 and a point on macOS. */
  float pointsPerCursorUnit() {
    int[] width = {0};
    glfwGetWindowSize(handle, width, new int[1]);
    return pixelWidth / scale / Math.max(1, width[0]);
  }

  long handle() {
    return handle;
  }

  int pixelWidth() {
    return pixelWidth;
  }

  int pixelHeight() {
    return pixelHeight;
  }

  float scale() {
    return scale;
  }

  String version() {
    return String.valueOf(glGetString(GL_VERSION));
  }

  String renderer() {
    return String.valueOf(glGetString(GL_RENDERER));
  }

  boolean isOpen() {
    return equals(OPEN.get());
  }

  /** Throws where a call to OpenGL would end the JVM. */
  void checkUsable() {
    if (!isOpen() || !owner.equals(Thread.currentThread())) {
      throw new IllegalStateException(
          "Use a window only while it is open, on the thread that opened it.");
    }
  }

  void show() {
    glfwShowWindow(handle);
  }

  /** The other hints are still those of this window, so the new one is hidden. */
  long openShared(int major, int minor) {
    checkUsable();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
    return glfwCreateWindow(1, 1, "", 0, handle);
  }

  void whenClosing(Runnable action) {
    lastActions.add(action);
  }

  @Override
  public void close() {
    lastActions.forEach(Runnable::run);
    Callbacks.glfwFreeCallbacks(handle);
    GL.setCapabilities(null);
    glfwDestroyWindow(handle);
    glfwTerminate();
    OPEN.set(null);
  }
}
