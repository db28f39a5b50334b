package dev.bustle.jobs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One stay of a thread in the scheduler, and the job that it is running there. A job that waits for
 * others stacks another frame on its own. Only that thread uses it.
 *
 * <p>Each stay makes a new frame, because storing into a young object skips most of the collector's
 * write barrier.
 */
final class Frame implements AutoCloseable {
  private static final int MAX_DEPTH = 128;
  private static final ThreadLocal<Stack> STACK = ThreadLocal.withInitial(Stack::new);

  /** The thread's number in the job system. All threads but its workers share lane 0. */
  final int lane;

  @Nullable Job job;

  /** The range of the running batch. */
  int from;

  int to;

  /** What the running batch has added to containers. */
  @Nullable Stage stages;

  private final Stack stack;
  private final @Nullable Frame outer;
  private final int depth;

  private static final class Stack {
    @Nullable Frame top;
    @Nullable Scheduler employer;
    int lane;

    int laneIn(Scheduler scheduler) {
      return scheduler == employer ? lane : 0;
    }
  }

  private Frame(Stack stack, Scheduler scheduler) {
    this.stack = stack;
    outer = stack.top;
    depth = outer == null ? 0 : outer.depth + 1;
    lane = stack.laneIn(scheduler);
  }

  static Frame open(Scheduler scheduler) {
    Stack stack = STACK.get();
    Frame frame = new Frame(stack, scheduler);
    if (frame.depth > MAX_DEPTH) {
      throw new IllegalStateException(
          "Jobs are waiting inside one another more than %s deep, which is the limit. Order them with after(...) instead."
              .formatted(MAX_DEPTH));
    }
    stack.top = frame;
    return frame;
  }

  @Override
  public void close() {
    stack.top = outer;
  }

  /** Returns the job that this frame's thread was running when it was opened. */
  @Nullable Job caller() {
    return outer == null ? null : outer.job;
  }

  /** For a frame that is running a batch. */
  ParallelJob parallelJob() {
    return (ParallelJob) Objects.requireNonNull(job);
  }

  @Nullable Stage stageOf(Container container) {
    Stage stage = stages;
    while (stage != null && stage.container != container) {
      stage = stage.nextOfBatch;
    }
    return stage;
  }

  void addStage(Container container, Stage stage) {
    stage.container = container;
    stage.batchStart = from;
    stage.nextOfBatch = stages;
    parallelJob().keepForMerge(stage);
    stages = stage;
  }

  static @Nullable Frame current() {
    return STACK.get().top;
  }

  static @Nullable Job currentJob() {
    Frame top = current();
    return top == null ? null : top.job;
  }

  static boolean isInsideJobOf(Scheduler scheduler) {
    Job job = currentJob();
    return job != null && job.scheduler == scheduler;
  }

  static int currentLane(Scheduler scheduler) {
    return STACK.get().laneIn(scheduler);
  }

  static void becomeWorker(Scheduler scheduler, int lane) {
    Stack stack = STACK.get();
    stack.employer = scheduler;
    stack.lane = lane;
  }
}
