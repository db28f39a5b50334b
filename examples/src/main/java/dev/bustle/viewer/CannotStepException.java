package dev.bustle.viewer;

/**
 * A simulation has met a limit, and is as it was before the tick. A window pauses and shows the
 * message, unless it has a number of ticks to reach.
 */
public final class CannotStepException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  public CannotStepException(Exception cause) {
    super(cause.getMessage(), cause);
  }
}
