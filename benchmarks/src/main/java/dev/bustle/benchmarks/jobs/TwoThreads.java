package dev.bustle.benchmarks.jobs;

import dev.bustle.jobs.JobSystem;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A job system of the caller and one worker. */
@State(Scope.Benchmark)
public class TwoThreads {
  JobSystem jobs;

  @Setup
  public void start() {
    jobs = JobSystem.create(2);
  }

  @TearDown
  public void stop() {
    jobs.close();
  }
}
