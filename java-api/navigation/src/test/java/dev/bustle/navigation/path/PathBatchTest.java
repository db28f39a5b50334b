package dev.bustle.navigation.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.PathBatch;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.RandomLevels;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathBatchTest {
  private final Random random = new Random(1);
  private final boolean[] cells = RandomLevels.cells(random, 40, 0.2);
  private final List<PathQuery> queries =
      Stream.generate(() -> new PathQuery(anywhere(), anywhere(), 0.3 * random.nextInt(3)))
          .limit(300)
          .toList();
  private final PathBatch batch = PathBatch.of(NavMesh.fromGrid(40, 40, cells), queries);

  private Vec3 anywhere() {
    return new Vec3(40 * random.nextDouble(), 0, 40 * random.nextDouble());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void aBatchGivesWhatSingleQueriesGive(int threads) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      batch.schedule(jobs, JobHandle.NONE).complete();
    }
    NavMesh level = NavMesh.fromGrid(40, 40, cells);
    for (int i = queries.size() - 1; i >= 0; i--) {
      PathQuery query = queries.get(i);
      NavPath alone = level.findPath(query.from(), query.to(), query.radius());
      assertThat(batch.path(i).points()).isEqualTo(alone.points());
      assertThat(batch.path(i).isComplete()).isEqualTo(alone.isComplete());
    }
  }

  @Test
  void onlyADependentJobReadsTheAnswersEarly() {
    assertThatIllegalStateException().isThrownBy(batch::paths).withMessageContaining("schedule");
    AtomicInteger seen = new AtomicInteger();
    try (JobSystem jobs = JobSystem.create(2)) {
      JobHandle searched = batch.schedule(jobs, JobHandle.NONE);
      assertThatThrownBy(batch::paths).isInstanceOf(JobSafetyException.class);
      jobs.job("count")
          .after(searched)
          .reads(batch)
          .schedule(() -> seen.set(batch.paths().size()))
          .complete();
    }
    assertThat(seen).hasValue(300);
  }
}
