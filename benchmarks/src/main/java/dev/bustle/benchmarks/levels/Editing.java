package dev.bustle.benchmarks.levels;

import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelEditor;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Builds a wall 10 m long at a random place, and takes it away again. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class Editing {
  @Param({"BASE", "LARGER"})
  public Loading.Level level = Loading.Level.BASE;

  private final Random random = new Random(1);
  private LevelEditor editor;
  private int side;

  @Setup
  public void load() {
    Rubble rubble = level.rubble();
    side = rubble.side();
    editor = NavMesh.fromGrid(side, side, rubble.cells()).edit();
  }

  @Benchmark
  public boolean wall() {
    Vec3 from = new Vec3(random.nextDouble(side - 8), 0, random.nextDouble(side - 6));
    Vec3 to = new Vec3(from.x() + 8, 0, from.z() + 6);
    return editor.remove(editor.add(new Obstacle(Footprint.wall(from, to, 0.3))));
  }
}
