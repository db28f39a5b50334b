package dev.bustle.jobs.internal;

import dev.bustle.jobs.JobHandle;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Tells Bustle's own modules what has become of a handle that they gave to a user. */
public final class Handles {
  private static final MethodHandle OWNS = findOwns();

  private Handles() {}

  /** Tells whether nobody has yet completed the job or a dependent, and so seen how it ended. */
  public static boolean isPending(JobHandle handle) {
    try {
      return !handle.equals(JobHandle.NONE) && (boolean) OWNS.invokeExact(handle);
    } catch (Throwable thrown) {
      throw new LinkageError("Job.ownsResources throws nothing", thrown);
    }
  }

  private static MethodHandle findOwns() {
    try {
      Class<?> job = Class.forName("dev.bustle.jobs.Job");
      return MethodHandles.privateLookupIn(job, MethodHandles.lookup())
          .findVirtual(job, "ownsResources", MethodType.methodType(boolean.class))
          .asType(MethodType.methodType(boolean.class, JobHandle.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Job.ownsResources", e);
    }
  }
}
