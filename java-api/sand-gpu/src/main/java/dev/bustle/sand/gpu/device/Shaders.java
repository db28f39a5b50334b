package dev.bustle.sand.gpu.device;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.engine.Cast;
import dev.bustle.sand.gpu.gl.ComputeShader;
import dev.bustle.sand.gpu.glsl.Sources;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Dice;
import dev.bustle.sand.program.Move;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;

/** A grid's shaders, and the order in which a tick runs them. Only the context's thread may. */
final class Shaders {
  private enum Pass {
    TORUS,
    FALL,
    LOCKSTEP,
    MOVES,
    LATTICE,
    COLOURS
  }

  private final Cells cells;
  private final Map<Pass, ComputeShader> compiled = new EnumMap<>(Pass.class);

  Shaders(Cells cells) {
    this.cells = cells;
  }

  void compile(Sources sources) {
    if (cells.has(SAND_START)) {
      compile(Pass.TORUS, sources.torus());
    }
    compile(Pass.FALL, sources.fall());
    sources.lockstep().ifPresent(source -> compile(Pass.LOCKSTEP, source));
    compile(Pass.MOVES, sources.moves());
    sources.lattice().ifPresent(source -> compile(Pass.LATTICE, source));
    compile(Pass.COLOURS, sources.colours());
  }

  /** Runs the passes that follow the copy of the start plane. */
  void tick(Cast cast) {
    if (cells.has(SAND_START) && cells.isTorus()) {
      shader(Pass.TORUS).run(Math.max(cells.width, cells.height) + 2 * SAND_REACH, 2);
    }
    ComputeShader fall = shader(Pass.FALL);
    for (int ground = cells.height; ground > 0; ground -= Sources.FALL_ROWS) {
      fall.set("ground", ground).run(cells.alignedWidth() / Integer.BYTES, 1);
    }
    if (cast.lockstep) {
      ComputeShader lockstep = shader(Pass.LOCKSTEP);
      inGroups(lockstep, SAND_LOCKSTEP_KERNEL, 3, lockstep::runGroups);
    }
    if (!cast.moves.isEmpty()) {
      move(cast.moves);
    }
    if (cast.lattice) {
      lattice();
    }
  }

  /** Writes to image 0. */
  void colour() {
    shader(Pass.COLOURS).run(cells.width, cells.height);
  }

  void delete() {
    compiled.values().forEach(ComputeShader::delete);
  }

  private void move(List<Move> moves) {
    int[] words = moves.stream().flatMapToInt(move -> Arrays.stream(move.words())).toArray();
    ComputeShader shader = shader(Pass.MOVES).set("moves", words).set("moveCount", moves.size());
    inGroups(shader, SAND_MOVE_KERNEL, 3, shader::runGroups);
  }

  private void lattice() {
    ComputeShader shader = shader(Pass.LATTICE);
    int period = cells.program().period();
    inGroups(
        shader,
        SAND_LATTICE_KERNEL,
        period,
        rows -> {
          for (int phase = 0; phase < period; phase++) {
            shader.set("phase", phase).run((cells.width + period - 1) / period, rows);
          }
        });
  }

  /** Takes the groups of rows in this tick's order, and tells a dispatch how many each has. */
  private void inGroups(ComputeShader shader, int kernel, int period, IntConsumer dispatch) {
    for (int position = 0; position < period; position++) {
      int top = Dice.order(cells.key(SAND_ROWS_SALT + kernel), period, position);
      if (top < cells.height) {
        shader.set("top", top);
        dispatch.accept((cells.height - top + period - 1) / period);
      }
    }
  }

  private void compile(Pass pass, String source) {
    compiled.put(pass, new ComputeShader(source));
  }

  private ComputeShader shader(Pass pass) {
    return Objects.requireNonNull(compiled.get(pass))
        .set("tickKey", cells.key())
        .set("tick", cells.tick());
  }
}
