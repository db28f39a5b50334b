package dev.bustle.sand.gpu;

import org.jspecify.annotations.Nullable;

/** The graphics card cannot do what was asked. The message says why, and what to do instead. */
public final class GpuException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a message for the user. */
  public GpuException(String message) {
    super(message);
  }

  /** Takes a message for the user, and what went wrong underneath. */
  public GpuException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
