package dev.bustle.entities;

/** Thrown where stored data is damaged or does not fit. The world or crowd is left as it was. */
public final class SnapshotException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Takes a message that gives the problem and the fix. */
  public SnapshotException(String message) {
    super(message);
  }

  /** Takes a message that gives the problem and the fix, and its cause. */
  public SnapshotException(String message, Throwable cause) {
    super(message, cause);
  }
}
