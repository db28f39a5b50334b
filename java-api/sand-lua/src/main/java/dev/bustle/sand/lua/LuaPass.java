package dev.bustle.sand.lua;

import dev.bustle.sand.ModFault;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Script;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentSkipListMap;

/** Runs a grid's Lua mods, with as many machines as there are threads in it at once. */
final class LuaPass implements Script.Pass {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Cells cells;
  private final List<LuaMod> mods;
  private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();
  private final Cleaner.Cleanable closing;

  /** This tick's fault in the highest row, by the number of its mod. */
  private final Map<Integer, Fields> faults = new ConcurrentSkipListMap<>();

  private Set<Script> stopped = Set.of();

  LuaPass(Cells cells) {
    this.cells = cells;
    mods =
        cells.program().materials().stream()
            .map(material -> material.definition().script())
            .filter(LuaMod.class::isInstance)
            .map(LuaMod.class::cast)
            .distinct()
            .toList();
    Deque<Worker> workers = idle;
    closing = CLEANER.register(this, () -> workers.forEach(Worker::close));
  }

  @Override
  public void begin(Set<Script> stopped) {
    this.stopped = stopped;
  }

  @Override
  public void run(int left, int right, int top, int bottom) {
    if (stopped.containsAll(mods)) {
      return;
    }
    Worker worker = idle.poll();
    if (worker == null) {
      worker = new Worker(cells, mods);
    }
    try {
      worker.run(
          cells,
          stopped,
          new Worker.Band(left, Math.min(right, cells.width), top, bottom),
          (fault, mod) -> faults.merge(mod, fault, (a, b) -> rowOf(a) <= rowOf(b) ? a : b));
    } finally {
      idle.push(worker);
      Reference.reachabilityFence(this);
    }
  }

  @Override
  public Map<Script, ModFault> end(long tick) {
    Map<Script, ModFault> failed = new LinkedHashMap<>();
    faults.forEach(
        (number, fault) -> {
          LuaMod mod = mods.get(number);
          int line = Math.max(1, fault.number("line"));
          failed.put(mod, new ModFault(mod.file, line, tick, Advice.on(fault.text("problem"))));
        });
    faults.clear();
    return failed;
  }

  @Override
  public void close() {
    closing.clean();
  }

  /** A fault in loading has no row, and is the same on every machine. */
  private static int rowOf(Fields fault) {
    return fault.values().containsKey("y") ? fault.number("y") : -1;
  }
}
