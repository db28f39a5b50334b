package dev.bustle.sand;

import dev.bustle.sand.program.Fault;
import java.util.Optional;

/** A material names one that does not exist, or its rule breaks a limit. */
public final class RuleException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Fault fault;

  RuleException(Fault fault) {
    super("Material \"" + fault.material + "\": " + fault.problem);
    this.fault = fault;
  }

  /** Returns the name of the material at fault. */
  public String material() {
    return fault.material;
  }

  /** Returns the label of the innermost labelled rule or reaction around the fault. */
  public Optional<String> label() {
    return Optional.ofNullable(fault.label);
  }

  /** Returns the problem and its remedy, without the material's name. */
  public String problem() {
    return fault.problem;
  }
}
