package dev.bustle.viewer;

/** There is no display, or no OpenGL 3.3 on it. The message is one line. */
public final class NoWindowException extends Exception {
  private static final long serialVersionUID = 1;

  NoWindowException(String reason) {
    super(reason.lines().findFirst().orElse(""));
  }
}
