package dev.bustle.navigation.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.level.GridLevel;
import dev.bustle.navigation.level.WktFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

/** Random edits, measured against the floor that JTS gets by subtraction. */
class MeshEditorTest {
  @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
  void amongTurnedObstacles(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Geometry floor = RandomLevels.yard(random, 20, 1 + random.nextInt(20));
    churn(WktFormat.read(floor.toText()), floor, random);
  }

  @Property(tries = 12, seed = "2", shrinking = ShrinkingMode.OFF)
  void onGrids(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    boolean[] cells = RandomLevels.cells(random, 20, 0.1 * random.nextDouble());
    churn(GridLevel.build(20, 20, cells), RandomLevels.floorOf(cells, 20), random);
  }

  @Property(tries = 6, seed = "3", shrinking = ShrinkingMode.OFF)
  void onHills(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    var hills = RandomLevels.terrain(random, 20, 0.05 * random.nextDouble(), RandomLevels::hills);
    churn(MeshBuilder.fromLooseTriangles(hills.xyz(), hills.indices()), hills.floor(), random);
  }

  @Test
  void anEditLeavesFarTrianglesAloneAndADoorLeavesNothingBehind() {
    TriangleMesh base = GridLevel.build(200, 200, RandomLevels.cells(new Random(1), 200, 0.05));
    MeshEditor editor = new MeshEditor(base);
    Obstacle door = new Obstacle(Footprint.wall(new Vec3(97, 0, 98), new Vec3(103, 0, 101), 0.3));
    editor.remove(editor.add(door));
    int slots = editor.mesh().triangleCount();
    for (int i = 0; i < 200; i++) {
      editor.remove(editor.add(door));
    }
    MeshChange change = editor.takeChange();
    assertThat(change.maxX() - change.minX()).isLessThan(30);
    assertThat(change.maxZ() - change.minZ()).isLessThan(30);
    assertThat(editor.mesh().triangleCount()).isLessThan(slots + 20);
    assertThat(editor.mesh().area()).isEqualTo(base.area());
  }

  @Test
  void anObstacleBlocksOnlyItsOwnFloor() {
    var deck = RandomLevels.deck();
    TriangleMesh base = MeshBuilder.fromLooseTriangles(deck.xyz(), deck.indices());
    for (double y : new double[] {0, 3}) {
      MeshEditor editor = new MeshEditor(base);
      editor.add(new Obstacle(Footprint.box(new Vec3(4, y, 2), new Vec3(5, y + 2, 6))));
      assertThat(base.area() - editor.mesh().area()).isCloseTo(y == 0 ? 4 : 2, within(1e-4));
    }
  }

  static void churn(TriangleMesh base, Geometry floor, Random random) throws IOException {
    long fingerprint = base.fingerprint();
    MeshEditor editor = new MeshEditor(base);
    MeshEditor restored = new MeshEditor(base);
    TriangleMesh mesh = editor.mesh();
    for (int step = 0; step < 40; step++) {
      TriangleMesh before = step % 2 == 0 ? editor.freeze() : stored(mesh);
      restored.restore(stored(before));
      List<Integer> ids = new ArrayList<>(mesh.features().keySet());
      if (!ids.isEmpty() && random.nextInt(3) == 0) {
        int id = ids.get(random.nextInt(ids.size()));
        assertThat(editor.remove(id) && restored.remove(id)).isTrue();
      } else {
        LevelFeature feature =
            !ids.isEmpty() && random.nextInt(8) == 0
                ? mesh.features().get(ids.get(0))
                : RandomLevels.feature(random, 20);
        assertThat(editor.add(feature)).isEqualTo(restored.add(feature));
      }
      MeshChange change = editor.takeChange();
      for (int t = 0; t < mesh.triangleCount(); t++) {
        boolean same = t < before.triangleCount() && isSame(before, mesh, t);
        if ((!same && !change.contains(t)) || !isSame(restored.mesh(), mesh, t)) {
          throw new AssertionError("Triangle " + t + " differs at step " + step);
        }
      }
      assertThat(restored.mesh().fingerprint()).isEqualTo(mesh.fingerprint());
      if (step % 20 == 19) {
        assertMatches(mesh, floor, random);
      }
    }
    List.copyOf(mesh.features().keySet()).forEach(editor::remove);
    MeshChecks.assertCovers(mesh, floor);
    BottlenecksTest.assertSameRegions(mesh, floor, random);
    assertThat(IntStream.range(0, mesh.triangleCount()).filter(t -> !mesh.isVacant(t)).count())
        .isLessThan(base.triangleCount() * 5L / 4 + 20);
    assertThat(stored(base).fingerprint()).isEqualTo(fingerprint);
  }

  private static void assertMatches(TriangleMesh mesh, Geometry level, Random random) {
    Geometry floor = RandomLevels.without(level, mesh.features().values());
    MeshChecks.assertSound(mesh);
    assertThat(mesh.area()).isCloseTo(floor.getArea(), within(0.05));
    BottlenecksTest.assertSameRegions(mesh, floor, random);
    Geometry walls = floor.getBoundary();
    for (int i = 0; i < 100; i++) {
      double x = 20 * random.nextDouble();
      double z = 20 * random.nextDouble();
      Geometry point = RandomLevels.point(x, z);
      double cost = 1;
      boolean clear = walls.distance(point) > 0.005;
      for (LevelFeature feature : mesh.features().values()) {
        if (feature instanceof CostArea area) {
          Geometry outline = RandomLevels.polygon(area.footprint());
          cost = outline.contains(point) ? area.cost() : cost;
          clear &= outline.getBoundary().distance(point) > 0.005;
        }
      }
      int t = mesh.locate(x - mesh.originX(), 0, z - mesh.originZ());
      if (clear) {
        assertThat(t < 0 ? 0 : mesh.cost(t)).isEqualTo(floor.contains(point) ? (float) cost : 0);
      }
      Spot near = mesh.nearest(x - mesh.originX(), 0, z - mesh.originZ(), 0, any -> true);
      assertThat(Math.hypot(near.x() + mesh.originX() - x, near.z() + mesh.originZ() - z))
          .isCloseTo(floor.distance(point), within(0.05));
    }
  }

  private static boolean isSame(TriangleMesh a, TriangleMesh b, int t) {
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      if (a.from(e) != b.from(e) || a.twin(e) != b.twin(e) || a.width(e) != b.width(e)) {
        return false;
      }
    }
    return a.cost(t) == b.cost(t) && Arrays.equals(a.box(t), b.box(t));
  }

  private static TriangleMesh stored(TriangleMesh mesh) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    MeshStore.writeBase(new DataOutputStream(bytes), mesh);
    MeshStore.writeEdits(new DataOutputStream(bytes), mesh);
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    return MeshStore.readEdits(in, MeshStore.readBase(in));
  }
}
