package dev.bustle.benchmarks;

import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** A group of benchmarks, and the figures that are worked out from them. */
@FunctionalInterface
public interface Suite {
  /** Runs JMH as many times as the suite needs, and returns its figures in the order to print. */
  List<Figure> measure(Jmh jmh) throws RunnerException;
}
