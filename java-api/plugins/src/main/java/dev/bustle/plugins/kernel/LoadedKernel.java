package dev.bustle.plugins.kernel;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.internal.Handles;
import dev.bustle.plugins.KernelSignature;
import dev.bustle.support.NearMiss;
import java.util.ArrayList;
import java.util.List;

/** One version of a kernel, and the jobs that must end before it goes. Any thread may use it. */
public final class LoadedKernel {
  private static final int FEW = 64;

  private final KernelCode code;
  private final List<JobHandle> jobs = new ArrayList<>();
  private int pruneAt = FEW;

  LoadedKernel(KernelCode code) {
    this.code = code;
  }

  public static LoadedKernel named(String name, List<LoadedKernel> kernels) {
    for (LoadedKernel kernel : kernels) {
      if (kernel.signature().name().equals(name)) {
        return kernel;
      }
    }
    List<String> names = kernels.stream().map(kernel -> kernel.signature().name()).toList();
    throw new IllegalArgumentException(
        "There is no kernel \"%s\". %s"
            .formatted(
                name,
                names.isEmpty() ? "Load its plugin." : NearMiss.remedy(name, names, "kernels")));
  }

  public KernelCode code() {
    return code;
  }

  public KernelSignature signature() {
    return code.signature();
  }

  public synchronized JobHandle track(JobHandle job) {
    if (jobs.size() >= pruneAt) {
      jobs.removeIf(old -> !Handles.isPending(old));
      pruneAt = Math.max(FEW, 2 * jobs.size());
    }
    jobs.add(job);
    return job;
  }

  public void completeJobs() {
    JobHandle.completeAll(takePending());
  }

  private synchronized JobHandle[] takePending() {
    JobHandle[] pending = jobs.stream().filter(Handles::isPending).toArray(JobHandle[]::new);
    jobs.clear();
    return pending;
  }
}
