package dev.bustle.entities;

import dev.bustle.jobs.JobHandle;
import org.jspecify.annotations.Nullable;

/** A {@link Query} whose lambda takes eight arguments. */
public final class Query8<
        A extends @Nullable Object,
        B extends @Nullable Object,
        C extends @Nullable Object,
        D extends @Nullable Object,
        E extends @Nullable Object,
        F extends @Nullable Object,
        G extends @Nullable Object,
        H extends @Nullable Object>
    extends Query<Query8<A, B, C, D, E, F, G, H>> {
  /** What runs for each entity. Its views last until it returns. */
  @FunctionalInterface
  public interface Body<
      A extends @Nullable Object,
      B extends @Nullable Object,
      C extends @Nullable Object,
      D extends @Nullable Object,
      E extends @Nullable Object,
      F extends @Nullable Object,
      G extends @Nullable Object,
      H extends @Nullable Object> {
    /** Visits one entity. */
    void accept(A a, B b, C c, D d, E e, F f, G g, H h);
  }

  Query8(Spec spec) {
    super(spec, Query8::new);
  }

  /** Runs on the caller, once the jobs that conflict have completed. */
  public void forEach(Body<A, B, C, D, E, F, G, H> body) {
    Pass.run(spec, Loop.over(body));
  }

  /** Runs as one job, after the jobs that conflict. */
  public JobHandle schedule(Body<A, B, C, D, E, F, G, H> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ false);
  }

  /** Runs as a job whose chunks are shared among the threads. */
  public JobHandle scheduleParallel(Body<A, B, C, D, E, F, G, H> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ true);
  }
}
