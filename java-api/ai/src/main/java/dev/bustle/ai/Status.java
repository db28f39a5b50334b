package dev.bustle.ai;

/** What came of ticking a {@link Behaviour}. */
public enum Status {
  /** It has ended well. */
  SUCCESS,
  /** It has ended without doing what it was for. */
  FAILURE,
  /** It goes on at the next tick, unless it is halted first. */
  RUNNING;

  /** Returns success for true, and failure for false. */
  public static Status of(boolean success) {
    return success ? SUCCESS : FAILURE;
  }
}
