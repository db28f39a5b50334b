package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.store.Archetype;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.jobs.JobBuilder;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.RangeJob;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.internal.Backwards;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a query. No structural change happens before it ends, so its chunks stay valid. */
final class Pass {
  /** Enough batches to balance any machine's threads. They do not depend on how many it has. */
  private static final int BATCHES = 64;

  /** With fewer chunks than this, threads share each one, so that a small world uses them too. */
  private static final int FEW_CHUNKS = 16;

  private static final int MAX_SLICES = 8;

  /** Fewer fit in the cache in any order. */
  private static final int CHUNKS_TO_TURN = 4;

  /** Into how many units of work each chunk is cut. */
  final int slices;

  final Spec spec;
  final Visitor visitor;
  final List<Block> blocks;
  final String name;

  /** The change version that it stamps on what it writes, and that which it has seen. */
  final long version;

  final long since;

  private final boolean parallel;
  private final @Nullable SystemHandle system;
  private CommandQueue.@Nullable Entry commands;
  private int @Nullable [] firstIndices;

  private Pass(Spec spec, Visitor visitor, boolean parallel, @Nullable Pass outer) {
    this.spec = spec;
    this.visitor = visitor;
    this.parallel = parallel;
    Systems systems = spec.world.systems;
    blocks = spec.selection.blocks();
    boolean cut =
        parallel && blocks.size() < FEW_CHUNKS && !(visitor instanceof Visitor.OfWholeChunks);
    slices = cut ? slicesOfEach(blocks.size()) : 1;
    system = outer == null ? systems.running : outer.system;
    version = outer == null ? spec.world.store.versions.change : outer.version;
    since = outer == null ? systems.since() : outer.since;
    name = spec.name != null ? spec.name : system != null ? system.name() : "query";
  }

  static void run(Spec spec, Visitor visitor) {
    Gate gate = spec.world.gate;
    Batch job = gate.currentJob();
    if (job != null) {
      job.pass.requireMayNest(spec);
      new Batch(new Pass(spec, visitor, false, job.pass), job, 0).runAll();
      return;
    }
    gate.requireCaller("run a query");
    gate.await(spec);
    gate.iterating++;
    try {
      new Batch(new Pass(spec, visitor, false, null), null, 0).runAll();
    } finally {
      gate.iterating--;
    }
    if (gate.iterating == 0 && !gate.updating && spec.recordsCommands()) {
      spec.world.complete();
    }
  }

  static JobHandle schedule(Spec spec, Visitor visitor, boolean parallel) {
    spec.world.gate.beforeSchedule();
    if (parallel) {
      requireParallelizable(spec);
    }
    return new Pass(spec, visitor, parallel, null).schedule();
  }

  boolean writesInParallel(ComponentType type) {
    return parallel && spec.writes.contains(type.token);
  }

  void requireNotVisited(ComponentType type, Archetype archetype) {
    if (spec.selection.matches(archetype)) {
      throw new IllegalStateException(
          "Job \"%s\" writes %s in parallel, and reads it on another of the entities that it visits, which have %s. Use schedule(...), or read a copy in another component."
              .formatted(name, type.name(), archetype.layout.names()));
    }
  }

  /** Returns how many rows come before a chunk. */
  synchronized int firstIndex(int block) {
    if (firstIndices == null) {
      firstIndices = new int[blocks.size()];
      for (int i = 1; i < firstIndices.length; i++) {
        firstIndices[i] = firstIndices[i - 1] + blocks.get(i - 1).size;
      }
    }
    return firstIndices[block];
  }

  Commands newCommands(int batch) {
    CommandQueue.Entry entry = requireNonNull(commands);
    Commands made = new Commands(null, entry.firstSerial + batch);
    entry.batches[batch] = made;
    return made;
  }

  private JobHandle schedule() {
    World world = spec.world;
    int units = blocks.size() * slices;
    int perBatch = Math.max(1, parallel ? units / BATCHES : units);
    if (spec.recordsCommands()) {
      commands = world.commandQueue.reserve(units / perBatch + 1);
    }
    JobBuilder job =
        world
            .jobs()
            .job(name)
            .after(spec.after, world.gate.dependencies.before(spec.reads, spec.writes))
            .reads(spec.reads.toArray(Resource[]::new))
            .writesAnywhere(spec.writes.toArray(Resource[]::new));
    long order = ++world.store.versions.scheduled;
    RangeJob batches = (from, to) -> runBatch(order, from / perBatch, from, to);
    JobHandle handle =
        parallel
            ? job.scheduleParallel(
                units, perBatch, turnsRound() ? (Backwards) batches::run : batches)
            : job.schedule(() -> runBatch(order, 0, 0, units));
    world.gate.dependencies.add(handle, spec.reads, spec.writes);
    return handle;
  }

  /** Large passes take turns in direction, so each starts on chunks that are still in the cache. */
  private boolean turnsRound() {
    if (blocks.size() < CHUNKS_TO_TURN) {
      return false;
    }
    spec.world.wentForwards = !spec.world.wentForwards;
    return !spec.world.wentForwards;
  }

  private void runBatch(long order, int batch, int from, int to) {
    long start = system == null ? 0 : System.nanoTime();
    try {
      new Batch(this, null, batch).runAsJob(from, to);
    } catch (RuntimeException | Error e) {
      if (commands != null) {
        commands.failed = true;
      }
      // Kept from the job system, which would skip the jobs of other systems that wait for this.
      if (system == null || !system.contains(e, order, batch)) {
        throw e;
      }
    } finally {
      if (system != null) {
        system.jobNanos.addAndGet(System.nanoTime() - start);
      }
    }
  }

  /** A power of two, and no more than it takes: each batch costs as much as hundreds of rows. */
  private static int slicesOfEach(int chunks) {
    return Math.min(MAX_SLICES, FEW_CHUNKS / Integer.highestOneBit(Math.max(1, chunks)));
  }

  private static void requireParallelizable(Spec spec) {
    if (spec.has(Role.WRITE_LOOKUP)
        || spec.nested.stream().anyMatch(inner -> !inner.writes.isEmpty())) {
      throw new IllegalStateException(
          "A query that writes other entities, by writeLookup(...) or a query inside it, cannot run in parallel. Use schedule(...), or record the writes with commands.");
    }
  }

  private void requireMayNest(Spec inner) {
    if (!spec.nested.contains(inner)
        && spec.nested.stream().noneMatch(s -> s.filtersOnly() == inner)) {
      throw new IllegalStateException(
          "Job \"%s\" runs a query that it did not declare. Pass that query to uses(...)."
              .formatted(name));
    }
    if (parallel) {
      for (Spec.Parameter parameter : spec.parameters) {
        if (parameter.role().writes() && inner.reads.contains(parameter.type().token)) {
          for (Archetype archetype : inner.selection.archetypes()) {
            if (archetype.size() > 0 && archetype.has(parameter.type())) {
              requireNotVisited(parameter.type(), archetype);
            }
          }
        }
      }
    }
  }
}
