package dev.bustle.ai;

/** What came of ticking a {@link Behaviour}. */
public enum Status {
  SUCCESS,
  FAILURE,
  /** It goes on at the next tick, unless it is halted first. */
  RUNNING;

  /** Returns success for true, and failure for false. */
  public static Status of(boolean success) {
    return success ? SUCCESS : FAILURE;
  }
}
