package dev.bustle.jobs;

/** The value of {@link JobHandle#NONE}. */
enum NoJob implements JobHandle {
  INSTANCE;

  @Override
  public void complete() {}

  @Override
  public boolean isCompleted() {
    return true;
  }

  @Override
  public String toString() {
    return "JobHandle.NONE";
  }
}
