package dev.bustle.navigation.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.level.ScenFormat;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedLengthsTest {
  @Test
  void ironHarvestIsWithinOnePercentOfTheTrueLengths() throws IOException {
    DoubleSummaryStatistics ratios = ratios("ironharvest/scene_mp_2p_01.mesh", PathPlanner.FAST);
    assertThat(ratios.getCount()).isEqualTo(2000);
    assertThat(ratios.getMin()).isGreaterThan(1 - 1e-5);
    assertThat(ratios.getAverage()).isLessThan(1.01);
    assertThat(ratios.getMax()).isLessThan(1.05);
  }

  @Test
  void theShortestPlannerMatchesEveryIronHarvestLength() throws IOException {
    DoubleSummaryStatistics ratios =
        ratios("ironharvest/scene_mp_2p_01.mesh", PathPlanner.SHORTEST);
    assertThat(ratios.getCount()).isEqualTo(2000);
    assertThat(ratios.getMin()).isGreaterThan(1 - 1e-4);
    assertThat(ratios.getMax()).isLessThan(1 + 1e-4);
  }

  /** Eight directions are at most 8.3% longer than any angle, besides the corners they avoid. */
  @ParameterizedTest
  @CsvSource({"Aftershock.map, 1.00001", "ca_cave.map, 1.00001", "room-100-10.map, 1.03"})
  void movingAiIsShorterThanByEightDirections(String map, double worst) throws IOException {
    DoubleSummaryStatistics ratios = ratios("movingai/" + map, PathPlanner.FAST);
    assertThat(ratios.getAverage()).isBetween(0.88, 0.96);
    assertThat(ratios.getMax()).isLessThan(worst);
  }

  private static DoubleSummaryStatistics ratios(String name, PathPlanner planner)
      throws IOException {
    NavMesh level = NavMesh.load(Places.publicData(name));
    DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
    for (var row :
        ScenFormat.read(Files.readString(Places.publicData(name + ".scen")), level.isGrid())) {
      NavPath path = level.findPath(new PathQuery(row.from(), row.to(), 0, planner));
      assertThat(path.isComplete()).as("%s", row).isTrue();
      ratios.accept(row.length() == 0 ? 1 + path.length() : path.length() / row.length());
    }
    return ratios;
  }
}
