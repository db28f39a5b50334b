package dev.bustle.jobs;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Named data that every batch of a parallel job may add to, with the same result on any number of
 * threads. A job declares it with {@link JobBuilder#writes}.
 *
 * <p>What the batches add arrives when the job ends, in the order of a serial run. Until then they
 * see the container as it was before the job, and may not remove from it.
 *
 * <p>A job may use a container that it declared, or that it allocated itself. Other code may use it
 * while no job owns it. A breach throws {@link JobSafetyException}, with checked mode on or off;
 * only {@code get} and {@code set} at an index of a list or queue leave that to checked mode.
 */
public abstract sealed class Container implements Resource
    permits Counter, DoubleReduction, Histogram, LongMultiMap, Reduction, Sequence {
  private final ResourceToken token;
  private final @Nullable Job allocator = Frame.currentJob();

  Container(String name) {
    token = new ResourceToken(name);
  }

  /** Returns the name that messages use. */
  public final String name() {
    return token.name();
  }

  @Override
  public final ResourceToken token() {
    return token;
  }

  @Override
  public final String toString() {
    return getClass().getSimpleName() + " \"" + name() + "\"";
  }

  final void beforeRead() {
    if (Checks.ON) {
      Touches.checkRead(token, allocator);
    } else {
      token.checkRead();
    }
  }

  final void beforeSet(int index) {
    if (Checks.ON) {
      Touches.checkWrite(token, allocator, index, 1);
    }
  }

  /** Returns the caller's frame if other batches may be writing too, and otherwise null. */
  final @Nullable Frame beforeWrite() {
    return Touches.checkWrite(token, allocator);
  }

  /** For a change whose result would depend on the order in which batches ran. */
  final void beforeSerialWrite(String method) {
    Frame batch = beforeWrite();
    if (batch != null) {
      throw Violations.notInBatch(batch.parallelJob(), method, token);
    }
  }

  /** Returns the running batch's stage, or null if the caller may change the container itself. */
  @SuppressWarnings("unchecked") // A container has one type of stage.
  final <S extends Stage> @Nullable S stage(Supplier<S> newStage) {
    Frame frame = Frame.current();
    Stage stage = frame == null ? null : frame.stageOf(this);
    if (stage == null) {
      Frame batch = beforeWrite();
      if (batch != null) {
        stage = newStage.get();
        batch.addStage(this, stage);
      }
    }
    return (S) stage;
  }
}
