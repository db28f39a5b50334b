package dev.bustle.entities;

import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Rows;
import dev.bustle.entities.store.Store;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The chunks of a pass that one thread visits in one go. */
final class Batch {
  private static final ThreadLocal<@Nullable Batch> CURRENT = new ThreadLocal<>();

  final Pass pass;

  /** The place of the chunk that is being visited. */
  int blockIndex;

  /** The batch of a job whose lambda is running this one. */
  private final @Nullable Batch outer;

  private final int number;
  private boolean isJob;
  private boolean open = true;
  private @Nullable Arguments arguments;
  private @Nullable Commands commands;
  private boolean @Nullable [] scratch;

  Batch(Pass pass, @Nullable Batch outer, int number) {
    this.pass = pass;
    this.outer = outer;
    this.number = number;
  }

  static @Nullable Batch current(Gate gate) {
    Batch batch = CURRENT.get();
    return batch != null && batch.pass.spec.world.gate == gate ? batch : null;
  }

  void runAll() {
    run(0, pass.blocks.size());
  }

  void runAsJob(int from, int to) {
    Batch previous = CURRENT.get();
    CURRENT.set(this);
    isJob = true;
    try {
      run(from, to);
    } finally {
      CURRENT.set(previous);
      if (commands != null) {
        commands.closed = true;
      }
    }
  }

  /** Returns the outermost batch, whose pass decides what may race. */
  Batch job() {
    return outer == null ? this : outer;
  }

  Arguments arguments(Block block) {
    if (arguments == null) {
      arguments = new Arguments(this);
    }
    arguments.aim(block);
    return arguments;
  }

  Commands commands() {
    if (commands == null) {
      commands =
          outer != null
              ? outer.commands()
              : isJob ? pass.newCommands(number) : pass.spec.world.commandQueue.forCaller();
    }
    return commands;
  }

  Object singleton(ComponentType type) {
    Store store = pass.spec.world.store;
    int location = store.table.locate(store.singleton(type));
    Block block = store.table.block(location);
    if (job().pass.writesInParallel(type)) {
      job().pass.requireNotVisited(type, block.archetype);
    }
    return Arguments.view(type, block, EntityTable.row(location), false);
  }

  void requireOpen() {
    if (!open) {
      throw new IllegalStateException(
          "A chunk or a lookup was kept after its query's lambda returned. Use it only inside.");
    }
  }

  private void run(int from, int to) {
    Selection selection = pass.spec.selection;
    IntFunction<boolean[]> masks = this::scratch;
    try {
      int rows = Rows.MAX / pass.slices;
      for (int unit = from; unit < to; unit++) {
        blockIndex = unit / pass.slices;
        Block block = pass.blocks.get(blockIndex);
        int first = unit % pass.slices * rows;
        int end = Math.min(block.size, first + rows);
        if (first < end && selection.hasChanged(block, pass.since)) {
          stampWrites(block);
          pass.visitor.visit(this, block, first, end, selection.included(block, first, end, masks));
        }
      }
    } finally {
      open = false;
    }
  }

  private void stampWrites(Block block) {
    for (Spec.Parameter parameter : pass.spec.parameters) {
      if (parameter.role().writes()
          && parameter.role().isOwn()
          && block.archetype.has(parameter.type())) {
        block.changed[block.archetype.slotOf(parameter.type())] = pass.version;
      }
    }
  }

  private boolean[] scratch(int rows) {
    if (scratch == null || scratch.length < rows) {
      scratch = new boolean[rows];
    }
    return scratch;
  }
}
