package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Follows;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Position;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.JobSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SpatialIndexTest {
  private record Point(Entity entity, float x, float y, float z) {
    double squaredTo(float[] at) {
      double dx = (double) x - at[0];
      double dy = (double) y - at[1];
      double dz = (double) z - at[2];
      return dx * dx + dy * dy + dz * dz;
    }
  }

  @Property(tries = 40, seed = "5")
  void searchesAgreeWithLookingAtEveryPoint(@ForAll long seed) {
    Random random = new Random(seed);
    try (JobSystem jobs = JobSystem.create(2);
        World world = World.create(jobs)) {
      // Whole coordinates make ties, and points on a boundary.
      int side = 1 + random.nextInt(30);
      List<Point> points = new ArrayList<>();
      for (Entity entity :
          world.create(random.nextInt(random.nextBoolean() ? 20 : 3000), Transform.class)) {
        float x = random.nextInt(200) == 0 ? 3e38f * (random.nextInt(3) - 1) : random.nextInt(side);
        points.add(new Point(entity, x, random.nextInt(2), random.nextInt(side)));
      }
      points.forEach(p -> world.get(p.entity, Transform.class).position(p.x, p.y, p.z));
      world.get(world.create(Transform.class), Transform.class).x(Float.NaN);
      SpatialIndex index = SpatialIndex.of(world.query(), Transform.class);
      index.scheduleBuild().complete();
      for (int search = 0; search < 20; search++) {
        float[] at = {random.nextInt(side + 4) - 2, random.nextInt(3) / 2f, random.nextInt(side)};
        compare(index, points, at, search == 0 ? Float.POSITIVE_INFINITY : random.nextInt(5));
      }
    }
  }

  @Test
  void parallelJobsSearchWhatTheSameUpdateBuilt() {
    try (JobSystem jobs = JobSystem.create(3);
        World world = World.create(jobs)) {
      List<Entity> all = world.create(4000, Position.class, Follows.class);
      var placed = world.query().write(Position.class).withEntity();
      SpatialIndex index = SpatialIndex.of(placed, Position.class);
      var seekers =
          world.query().read(Position.class).write(Follows.class).withEntity().reads(index);
      world.addSystem(
          "pair up",
          tick -> {
            placed.scheduleParallel(
                (p, entity) -> p.y((entity.index() & ~1) * 5 + (entity.index() & 1)));
            index.scheduleBuild();
            assertThatThrownBy(() -> index.nearest(0, 0, 0, 1))
                .isInstanceOf(JobSafetyException.class);
            seekers.scheduleParallel(
                (p, follows, self) -> follows.leader(index.nearest(p.x(), p.y(), 0, 100, self)));
          });
      world.update(1);
      world.update(1);
      assertThat(all)
          .allMatch(e -> world.get(e, Follows.class).leader().index() == (e.index() ^ 1));
      assertThatThrownBy(() -> SpatialIndex.of(placed, Health.class))
          .hasMessageContaining("x, y or z");
      assertThatThrownBy(() -> index.nearest(0, 0, 0, -1)).hasMessageContaining("0 or more");
    }
  }

  private static void compare(SpatialIndex index, List<Point> points, float[] at, float reach) {
    List<Point> near =
        points.stream().filter(p -> p.squaredTo(at) <= (double) reach * reach).toList();
    Entity nearest =
        near.stream()
            .min(Comparator.comparingDouble(p -> p.squaredTo(at)))
            .map(Point::entity)
            .orElse(Entity.NONE);
    assertThat(index.nearest(at[0], at[1], at[2], reach)).isEqualTo(nearest);

    List<Point> found = new ArrayList<>();
    index.withinRadius(
        at[0], at[1], at[2], reach, (e, x, y, z) -> found.add(new Point(e, x, y, z)));
    found.sort(Comparator.comparingInt(p -> p.entity.index()));
    assertThat(found).isEqualTo(near);

    found.clear();
    index.withinBox(
        at[0],
        0,
        at[2] - reach,
        at[0] + reach,
        at[1],
        at[2],
        (e, x, y, z) -> found.add(new Point(e, x, y, z)));
    found.sort(Comparator.comparingInt(p -> p.entity.index()));
    assertThat(found)
        .isEqualTo(
            points.stream()
                .filter(
                    p ->
                        p.x >= at[0]
                            && p.x <= at[0] + reach
                            && p.y <= at[1]
                            && p.z >= at[2] - reach
                            && p.z <= at[2])
                .toList());
  }
}
