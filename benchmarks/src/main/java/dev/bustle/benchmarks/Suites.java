package dev.bustle.benchmarks;

import dev.bustle.benchmarks.jobs.JobsSuite;
import java.util.LinkedHashMap;
import java.util.Map;

/** The suites that {@code bustle bench} knows, by name, in the order that it runs them. */
final class Suites {
  private Suites() {}

  static Map<String, Suite> all() {
    Map<String, Suite> suites = new LinkedHashMap<>();
    suites.put("jobs", new JobsSuite());
    return suites;
  }
}
