package dev.bustle.jobs;

import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;

/**
 * A {@link Container} that folds doubles into one. Each batch folds its own, and the batches'
 * results are folded in their order. So rounding depends on the batch size, and never on threads.
 */
public final class DoubleReduction extends Container {
  private final Supplier<Partial> newStage = Partial::new;
  private final double identity;
  private final DoubleBinaryOperator combine;
  private double result;

  private final class Partial extends Stage {
    double folded = identity;

    @Override
    void merge() {
      result = combine.applyAsDouble(result, folded);
    }
  }

  private DoubleReduction(String name, double identity, DoubleBinaryOperator combine) {
    super(name);
    this.identity = identity;
    this.combine = Objects.requireNonNull(combine, "combine");
    result = identity;
  }

  /**
   * Returns a reduction by an operation of your own.
   *
   * @param identity the result for no values; combining with it must change nothing
   * @param combine an associative operation that depends on its two arguments alone
   */
  public static DoubleReduction create(String name, double identity, DoubleBinaryOperator combine) {
    return new DoubleReduction(name, identity, combine);
  }

  /** Returns a sum, which starts at 0. */
  public static DoubleReduction sum(String name) {
    return create(name, 0, Double::sum);
  }

  /** Returns a minimum, which starts at positive infinity. */
  public static DoubleReduction min(String name) {
    return create(name, Double.POSITIVE_INFINITY, Math::min);
  }

  /** Returns a maximum, which starts at negative infinity. */
  public static DoubleReduction max(String name) {
    return create(name, Double.NEGATIVE_INFINITY, Math::max);
  }

  /** Folds in a value. A tight loop is faster if it folds in a local, and adds that once. */
  public void add(double value) {
    Partial stage = stage(newStage);
    if (stage == null) {
      result = combine.applyAsDouble(result, value);
    } else {
      stage.folded = combine.applyAsDouble(stage.folded, value);
    }
  }

  /** Returns the result of all values so far. */
  public double get() {
    beforeRead();
    return result;
  }

  /** Forgets all values. */
  public void clear() {
    beforeSerialWrite("clear");
    result = identity;
  }
}
