package dev.bustle.jobs;

import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/**
 * A {@link Container} that folds immutable values, such as bounding boxes, into one. Their order is
 * that of a serial run, so an operation that keeps the first of two equals breaks ties by index.
 */
public final class Reduction<T> extends Container {
  private final Supplier<Partial> newStage = Partial::new;
  private final T identity;
  private final BinaryOperator<T> combine;
  private T result;

  private final class Partial extends Stage {
    T folded = identity;

    @Override
    void merge() {
      result = combine.apply(result, folded);
    }
  }

  private Reduction(String name, T identity, BinaryOperator<T> combine) {
    super(name);
    this.identity = Objects.requireNonNull(identity, "identity");
    this.combine = Objects.requireNonNull(combine, "combine");
    result = identity;
  }

  /**
   * Returns a reduction of no values. Error messages call it by this name.
   *
   * @param identity the result for no values; combining with it must change nothing
   * @param combine an associative operation that changes neither argument; the earlier comes first
   */
  public static <T> Reduction<T> create(String name, T identity, BinaryOperator<T> combine) {
    return new Reduction<>(name, identity, combine);
  }

  /** Folds in a value. */
  public void add(T value) {
    Objects.requireNonNull(value, "value");
    Partial stage = stage(newStage);
    if (stage == null) {
      result = combine.apply(result, value);
    } else {
      stage.folded = combine.apply(stage.folded, value);
    }
  }

  /** Returns the result of all values so far. */
  public T get() {
    beforeRead();
    return result;
  }

  /** Forgets all values. */
  public void clear() {
    beforeSerialWrite("clear");
    result = identity;
  }
}
