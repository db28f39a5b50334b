package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Random graphs against a naive model: sets of ancestors, and one thread in the order of calls. */
class RandomGraphTest {
  private static final int COLUMNS = 6;
  private static final int LENGTH = 24;

  @Property(tries = 300, seed = "2")
  void agreesWithASerialModel(@ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int threads) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      new Trial(jobs, seed).run(150);
    }
  }

  @OnAnyThreads
  void manyThreadsScheduleAtOnce(int threads) throws Exception {
    ExecutorService callers = Executors.newFixedThreadPool(4);
    try (JobSystem jobs = JobSystem.create(threads)) {
      List<Future<?>> results = new ArrayList<>();
      for (int i = 0; i < 60; i++) {
        Trial trial = new Trial(jobs, i);
        results.add(callers.submit(() -> trial.run(200)));
      }
      for (Future<?> result : results) {
        result.get();
      }
    } finally {
      callers.shutdownNow();
    }
  }

  @OnAnyThreads
  void manyThreadsCompleteOneGraph(int threads) throws Exception {
    ExecutorService callers = Executors.newFixedThreadPool(4);
    try (JobSystem jobs = JobSystem.create(threads)) {
      IntColumn counts = IntColumn.allocate("counts", 8);
      for (int round = 1; round <= 100; round++) {
        List<Callable<Object>> waits = new ArrayList<>();
        JobHandle last = JobHandle.NONE;
        for (int i = 0; i < 20; i++) {
          last =
              jobs.job("count")
                  .after(last)
                  .writes(counts)
                  .scheduleParallel(
                      8,
                      1 + i % 8,
                      (from, to) -> {
                        for (int at = from; at < to; at++) {
                          counts.set(at, counts.get(at) + 1);
                        }
                      });
          waits.add(Executors.callable(last::complete));
        }
        Collections.shuffle(waits, new Random(round));
        for (Future<Object> wait : callers.invokeAll(waits)) {
          wait.get();
        }
        assertThat(counts.toArray()).containsOnly(20 * round);
      }
    } finally {
      callers.shutdownNow();
    }
  }

  /** A handle as the model sees it. Its {@code graph} holds itself and all its ancestors. */
  private record Node(JobHandle handle, BitSet graph, BitSet reads, BitSet writes) {}

  private static final class Trial {
    private final JobSystem jobs;
    private final Random random;
    private final LongColumn[] columns = new LongColumn[COLUMNS];
    private final long[][] model = new long[COLUMNS][LENGTH];
    private final List<Node> nodes = new ArrayList<>();
    private final BitSet owners = new BitSet();
    private final BitSet throwers = new BitSet();

    Trial(JobSystem jobs, long seed) {
      this.jobs = jobs;
      random = new Random(seed);
      Arrays.setAll(columns, i -> LongColumn.allocate("column " + i, LENGTH));
    }

    void run(int steps) {
      for (int step = 0; step < steps; step++) {
        int action = nodes.isEmpty() ? -1 : random.nextInt(30);
        switch (action) {
          case 0 -> complete(anyNode());
          case 1 -> Threads.until(anyNode().handle()::isCompleted);
          case 2, 3, 4 -> combine(anyNode(), anyNode());
          default -> schedule();
        }
      }
      nodes.forEach(this::complete);
      for (int i = 0; i < COLUMNS; i++) {
        assertThat(columns[i].toArray()).isEqualTo(model[i]);
      }
    }

    private Node anyNode() {
      return nodes.get(random.nextInt(nodes.size()));
    }

    private void complete(Node node) {
      BitSet failed = (BitSet) throwers.clone();
      failed.and(node.graph());
      if (failed.isEmpty()) {
        node.handle().complete();
      } else {
        assertThatThrownBy(node.handle()::complete)
            .hasRootCauseMessage("job " + failed.nextSetBit(0));
      }
      owners.andNot(node.graph());
    }

    private void combine(Node a, Node b) {
      BitSet graph = (BitSet) a.graph().clone();
      graph.or(b.graph());
      JobHandle both = JobHandle.combineDependencies(a.handle(), b.handle());
      nodes.add(new Node(both, graph, new BitSet(), new BitSet()));
    }

    private void schedule() {
      int id = nodes.size();
      int source = random.nextInt(COLUMNS);
      int target = random.nextInt(COLUMNS);
      BitSet reads = new BitSet();
      BitSet writes = new BitSet();
      reads.set(source);
      reads.set(random.nextInt(COLUMNS));
      writes.set(target);
      JobBuilder builder = jobs.job("job " + id).writes(columns[target]);
      reads.stream().forEach(i -> builder.reads(columns[i]));

      // Depend on nearly every conflicting owner, so that some jobs are refused.
      BitSet graph = new BitSet();
      for (int i = id - 1; i >= 0; i--) {
        boolean needed = conflicts(i, reads, writes) && !graph.get(i);
        if (needed ? random.nextInt(12) > 0 : random.nextInt(100) == 0) {
          builder.after(nodes.get(i).handle());
          graph.or(nodes.get(i).graph());
        }
      }
      boolean throwing = random.nextInt(150) == 0;
      if (owners.stream().anyMatch(i -> conflicts(i, reads, writes) && !graph.get(i))) {
        assertThatThrownBy(() -> start(builder, id, source, target, throwing))
            .isInstanceOf(JobSafetyException.class);
        return;
      }
      nodes.add(new Node(start(builder, id, source, target, throwing), graph, reads, writes));
      if (!graph.intersects(throwers)) {
        throwers.set(id, throwing);
        for (int i = 0; i < LENGTH && !throwing; i++) {
          model[target][i] = model[target][i] * 31 + model[source][i] * 17 + id + i;
        }
      }
      graph.set(id);
      owners.set(id);
    }

    private boolean conflicts(int id, BitSet reads, BitSet writes) {
      Node other = nodes.get(id);
      return owners.get(id)
          && (other.writes().intersects(reads)
              || other.writes().intersects(writes)
              || other.reads().intersects(writes));
    }

    private JobHandle start(JobBuilder builder, int id, int source, int target, boolean throwing) {
      RangeJob body =
          (from, to) -> {
            if (throwing) {
              throw new ArithmeticException("job " + id);
            }
            for (int i = from; i < to; i++) {
              columns[target].set(
                  i, columns[target].get(i) * 31 + columns[source].get(i) * 17 + id + i);
            }
          };
      return random.nextBoolean()
          ? builder.schedule(() -> body.run(0, LENGTH))
          : builder.scheduleParallel(LENGTH, 1 + random.nextInt(LENGTH), body);
    }
  }
}
