package dev.bustle.benchmarks.entities;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** How many entities a benchmark has. */
@State(Scope.Benchmark)
public class Size {
  @Param({"100000", "1000000"})
  public int count;
}
