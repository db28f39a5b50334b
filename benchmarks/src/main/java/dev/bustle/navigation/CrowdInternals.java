package dev.bustle.navigation;

import dev.bustle.navigation.crowd.Stages;

/**
 * Lets the kernel benchmarks run a crowd's stages by hand. It shares the crowd's package for that.
 */
public final class CrowdInternals {
  private CrowdInternals() {}

  public static Stages stages(Crowd crowd) {
    return crowd.stages();
  }
}
