package dev.bustle.ai;

/** A {@link PatrolState} outside any world. */
final class PlainPatrolState implements PatrolState {
  private int point;
  private long arrivals;
  private long waitMicros;
  private boolean waiting;

  @Override
  public int point() {
    return point;
  }

  @Override
  public void point(int point) {
    this.point = point;
  }

  @Override
  public long arrivals() {
    return arrivals;
  }

  @Override
  public void arrivals(long arrivals) {
    this.arrivals = arrivals;
  }

  @Override
  public long waitMicros() {
    return waitMicros;
  }

  @Override
  public void waitMicros(long waitMicros) {
    this.waitMicros = waitMicros;
  }

  @Override
  public boolean waiting() {
    return waiting;
  }

  @Override
  public void waiting(boolean waiting) {
    this.waiting = waiting;
  }
}
