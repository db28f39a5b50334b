package dev.bustle.sand.program;

import org.jspecify.annotations.Nullable;

/** Why a material cannot be compiled. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final String material;
  public final @Nullable String label;
  public final String problem;

  Fault(String material, @Nullable String label, String problem) {
    super(problem);
    this.material = material;
    this.label = label;
    this.problem = problem;
  }
}
