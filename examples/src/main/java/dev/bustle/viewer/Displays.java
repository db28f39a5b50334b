package dev.bustle.viewer;

/** Asks what this machine can show. */
public final class Displays {
  private Displays() {}

  /** Returns whether a window is worth trying. It loads no native code. */
  public static boolean present() {
    String system = System.getProperty("os.name", "");
    boolean alwaysHasOne = system.startsWith("Mac") || system.startsWith("Windows");
    return !isSet("BUSTLE_HEADLESS")
        && (alwaysHasOne || isSet("DISPLAY") || isSet("WAYLAND_DISPLAY"));
  }

  /** Returns the version and renderer of the display's OpenGL, or without a display of EGL's. */
  public static String openGl() throws NoWindowException {
    return present() ? describe(WindowSettings.onScreen("Doctor")) : offscreenOpenGl();
  }

  public static String offscreenOpenGl() throws NoWindowException {
    return describe(WindowSettings.offscreen("Doctor", 64, 64, 1));
  }

  private static String describe(WindowSettings settings) throws NoWindowException {
    try (Surface surface = Surface.open(settings)) {
      return surface.version() + " on " + surface.renderer();
    }
  }

  static boolean isSet(String variable) {
    return !System.getenv().getOrDefault(variable, "").isEmpty();
  }
}
