package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.Isa;
import dev.bustle.sand.ModFault;
import dev.bustle.sand.SandSettings;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Program;
import dev.bustle.sand.program.Script;
import dev.bustle.support.Hashes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A grid's whole state, and what keeps its parts in step when it is edited. */
public final class Simulation {
  public final Cells cells;
  public final Chunks chunks;

  final Levelling levelling;
  final boolean sleeping;
  @Nullable Isa isa;
  private @Nullable DeviceLink link;
  Cast cast;

  /** The scripts that have failed, in that order. It is replaced and never changed. */
  Map<Script, ModFault> stopped = Map.of();

  private long seed;
  private long ticks;

  /** Whether a cell has been edited since the last tick. */
  boolean edited;

  public Simulation(int width, int height, Program program, SandSettings settings) {
    sleeping = settings.sleeping();
    cells = new Cells(width, height, program);
    chunks = new Chunks(cells);
    levelling = new Levelling(cells, chunks);
    cast = new Cast(program, new BitSet());
    use(settings.backend());
    setClock(settings.seed(), settings.firstTick(), settings.torus());
    beginEdit();
    addPlanes(0);
    rewrite((y, row) -> Arrays.fill(row, (byte) program.air()));
  }

  /** Gives the codes of a row, which it finds as they are. */
  interface Rows {
    void rewrite(int y, byte[] codes);
  }

  public long seed() {
    return seed;
  }

  public long ticks() {
    return ticks;
  }

  void setClock(long seed, long ticks, boolean torus) {
    this.seed = seed;
    this.ticks = ticks;
    cells.setTick((int) Hashes.mix(Hashes.mix(0, seed), ticks), ticks, torus);
  }

  void stop(Map<Script, ModFault> failed) {
    if (!failed.isEmpty()) {
      stopped = new LinkedHashMap<>(stopped);
      stopped.putAll(failed);
    }
  }

  /** Returns the faults of the scripts that the program still has. */
  public List<ModFault> faults() {
    return stopped.entrySet().stream()
        .filter(
            entry ->
                cells.program().materials().stream()
                    .anyMatch(material -> entry.getKey().equals(material.definition().script())))
        .map(Map.Entry::getValue)
        .toList();
  }

  public boolean isAsleep() {
    return !chunks.anyAwake() && !(cast.liquids && levelling.pending);
  }

  public void use(Backend backend) {
    isa = backend.isNative() ? Isa.valueOf(backend.isa().toUpperCase(Locale.ROOT)) : null;
  }

  /** Hands the passes to a device, or with null takes them back. */
  public void use(@Nullable Device device) {
    beginEdit();
    chunks.touchAll();
    link = device == null ? null : new DeviceLink(device, cells, chunks);
  }

  public @Nullable DeviceLink link() {
    return link;
  }

  /** Changes the program. Cells keep their material by name, or become air. */
  public void use(Program program) {
    admit(program);
    beginEdit();
    Program old = cells.program();
    byte[] recoded = new byte[256];
    for (int code = 0; code < old.materials().size(); code++) {
      int number = program.numberNamed(old.material(code).definition().name());
      recoded[code] = (byte) program.codeOf(Math.max(number, 0));
    }
    // Memory may run out, so it is taken before anything changes.
    addPlanes(program.planes());
    cells.use(program);
    addPlanes(0);
    rewrite(
        (y, row) -> {
          for (int x = 0; x < row.length; x++) {
            row[x] = recoded[row[x] & 0xFF];
          }
        });
  }

  /** Brings the host's planes up to date. Readers may call it at the same time. */
  public void sync() {
    if (link != null) {
      link.download();
    }
  }

  /** Throws if the grid is on a device that cannot run a program. */
  void admit(Program program) {
    if (link != null) {
      link.admit(program);
    }
  }

  void beginEdit() {
    sync();
    chunks.advance();
    edited = true;
  }

  /** Puts in use the program's planes and some more, and gives new ones a fresh cell's values. */
  void addPlanes(int more) {
    int before = cells.planesInUse();
    int after = (before & ~(1 << SAND_START)) | cells.program().planes() | more;
    if (after != before) {
      cells.usePlanes(after);
      refresh(after & ~before);
      chunks.touchAll();
    }
  }

  /** Gives every cell a fresh one's values in some planes. */
  void refresh(int planes) {
    for (int property = 0; property < SAND_PROPERTIES; property++) {
      ByteBuffer plane = cells.plane(SAND_DATA + property);
      for (int y = 0; (planes >> (SAND_DATA + property) & 1) != 0 && y < cells.height; y++) {
        for (int at = cells.index(0, y), end = at + cells.width; at < end; at++) {
          plane.put(at, (byte) cells.fresh(property, at));
        }
      }
    }
  }

  /** Replaces every code, and works out the flags and the cast anew. */
  void rewrite(Rows rows) {
    byte[] row = new byte[cells.width];
    boolean[] seen = new boolean[256];
    byte[] traits = new byte[seen.length];
    for (int code = 0; code < traits.length; code++) {
      traits[code] = (byte) cells.traitsOf(code);
    }
    for (int y = 0; y < cells.height; y++) {
      int first = cells.index(0, y);
      cells.codes.get(first, row);
      rows.rewrite(y, row);
      cells.codes.put(first, row);
      toTraits(row, traits, seen);
      cells.flags.put(first, row);
    }
    BitSet present = new BitSet();
    for (int code = 0; code < seen.length; code++) {
      present.set(code, seen[code]);
    }
    cast = new Cast(cells.program(), present);
    chunks.touchAll();
  }

  private static void toTraits(byte[] row, byte[] traits, boolean[] seen) {
    for (int x = 0; x < row.length; x++) {
      int code = row[x] & 0xFF;
      seen[code] = true;
      row[x] = traits[code];
    }
  }
}
