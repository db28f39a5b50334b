package dev.bustle.viewer.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.camera.OrbitCamera;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.input.Event;
import java.awt.image.BufferedImage;
import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CrowdSceneTest {
  private static final String CROSSING =
      """
      walkable = "POLYGON ((0 0, 30 0, 30 20, 0 20, 0 0), (13 8, 17 8, 17 12, 13 12, 13 8))"
      [[group]]
      count = 60
      start = [1, 1, 8, 19]
      goal = [28, 10]
      """;
  private static final String ALONE =
      """
      walkable = "POLYGON ((0 0, 400 0, 400 400, 0 400, 0 0))"
      [[group]]
      start = [300, 300]
      goal = [390, 300]
      """;

  private final JobSystem jobs = JobSystem.create(2);
  private ScenarioRun run;

  @AfterEach
  void close() {
    jobs.close();
  }

  private Offscreen<CrowdScene> open(String scenario) {
    run = Scenario.parse(scenario).start(jobs, 0);
    return new Offscreen<>(jobs, 720, 480, window -> new CrowdScene(window, run));
  }

  @Test
  void rewindingAndSwitchingToJavaReachTheSameState() {
    try (var window = open(CROSSING)) {
      window.frames(4, 0.25f).click("Pause");
      long ticks = run.crowd().ticks();
      long hash = run.crowd().hash();
      window.tap("Backspace").click("Java");
      assertThat(run.crowd().ticks()).isLessThan(ticks);
      assertThat(run.crowd().backend()).isEqualTo(Backend.java());
      while (run.crowd().ticks() < ticks) {
        window.tap(".");
      }
      assertThat(run.crowd().hash()).isEqualTo(hash);
      window.tap("F4").click("Projected");
      assertThat(run.crowd().backend().isNative()).isTrue();
      assertThat(run.crowd().waypoints()).isEqualTo(Waypoints.PROJECTED);
    }
  }

  @Test
  void eachLayerShowsSomethingAndTakesItAway() {
    try (var window = open(CROSSING)) {
      BufferedImage plain =
          window.tap("F2").tap("F3").frames(3, 0.25f).tap("Space").frames(3, 0.25f).picture();
      for (String key : List.of("1", "2", "3", "4", "5")) {
        assertThat(Pixels.differing(plain, window.tap(key).picture())).as(key).isGreaterThan(300);
        assertThat(Pixels.differing(plain, window.tap(key).picture())).as(key).isZero();
      }
    }
  }

  @Test
  void anAgentIsADotFromAfarOnAPlanThatIsNotMirroredAndAFigureFromNear() {
    try (var window = open(ALONE)) {
      window.tap("F2").tap("F3").frames(1, 0.1f);
      OrbitCamera orbit = window.scene().camera();
      Vector3f agent =
          new Ground(run.crowd().mesh()).local(run.crowd().position(run.agents().get(0)));
      Vector2f screen = new Vector2f();
      orbit.camera().toScreen(agent.x, agent.y, agent.z, screen);
      assertThat(screen.x).isGreaterThan(360);
      assertThat(screen.y).isLessThan(240);
      BufferedImage around =
          window.picture().getSubimage((int) screen.x - 3, (int) screen.y - 3, 7, 7);
      assertThat(Pixels.count(around, Pixels.near(Colours.distinct(0), 0))).isPositive();
      assertThat(window.scene().prepare(1)).isZero();

      window.move(screen.x, screen.y).post(new Event.Wheel(20));
      assertThat(window.scene().prepare(1)).isEqualTo(1);
    }
  }

  @Test
  void positionsAreLinedUpWithThoseOfTheTickBeforeWhenAgentsGo() {
    run = Scenario.parse(CROSSING).start(jobs, 0);
    Crowd crowd = run.crowd();
    AgentColumns columns = new AgentColumns();
    IntStream.range(0, 20).forEach(tick -> run.step());
    columns.read(crowd, new BitSet());
    Stream.of(0, 7, 59).map(run.agents()::get).toList().forEach(crowd::remove);
    FloatBuffer before = FloatBuffer.allocate(3 * 57);
    crowd.copyPositionsTo(before);
    run.step();
    columns.read(crowd, new BitSet());
    assertThat(columns.earlier).isEqualTo(before.flip()).isNotEqualTo(columns.positions);
  }

  @Test
  void anOrderLandsOnTheFloorUnderThePointerWhateverItsHeight() {
    double[] corners = {0, 0, 0, 9, 0, 0, 0, 0, 9, 0, 4, 0, 9, 4, 0, 0, 4, 9};
    Ground ground = new Ground(NavMesh.fromTriangles(corners, new int[] {0, 1, 2, 3, 4, 5}));
    Vector3f down = new Vector3f(0, -1, 0);
    assertThat(ground.hit(ground.local(new Vec3(2, 9, 2)), down).map(ground::world))
        .contains(new Vec3(2, 4, 2));
    assertThat(ground.hit(ground.local(new Vec3(2, 3, 2)), down).map(ground::world))
        .contains(new Vec3(2, 0, 2));
    assertThat(ground.hit(ground.local(new Vec3(2, 9, 2)), down.negate())).isEmpty();
  }
}
