package dev.bustle.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeNavigator;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeShape;
import dev.bustle.mazes.MazeVector;
import dev.bustle.viewer.input.Event;
import dev.bustle.viewer.input.Input;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlayerTest {
  private final Input input = new Input();
  private final Keys keys = new Keys(input);

  @ParameterizedTest
  @EnumSource
  void aStickHeldTowardsAnyPassageTakesItToItsEnd(MazeShape shape) {
    Maze maze = generate(MazeSettings.defaults().withShape(shape).withLayers(1));
    for (int node = 0; node < maze.nodes(); node++) {
      for (int exit : maze.passages(node)) {
        MazeNavigator at = MazeNavigator.at(maze, node);
        Bearing bearing = new Bearing(maze, node);
        Player player = new Player(keys, bearing);
        push(onScreen(bearing, at, exit));
        do {
          at.move(now -> now.isAtNode() && now.walked() > 0 ? Maze.NONE : player.choose(now), 0.07);
        } while (!at.isAtNode());

        assertThat(at.node()).isEqualTo(exit);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void noHeldDirectionRocksToAndFro(MazeShape shape) {
    Maze maze = generate(MazeSettings.defaults().withShape(shape).withLayers(1));
    for (int node = 0; node < maze.nodes(); node++) {
      for (int eighth = 0; eighth < 8; eighth++) {
        MazeNavigator at = MazeNavigator.at(maze, node);
        Player player = new Player(keys, new Bearing(maze, node));
        push(new Vector3f(1, 0, 0).rotateZ(eighth * (float) Math.PI / 4));
        for (int tick = 0; tick < 60; tick++) {
          at.move(player, 0.067);
        }
        int steps = maze.path(node, at.node()).length - 1;
        assertThat(at.walked()).isLessThan(1.4 * steps + 0.7);
      }
    }
  }

  @Test
  void aTurnThatComesALittleLateIsStillTaken() {
    Maze maze = generate(MazeSettings.defaults().withLayers(1).withSize(6));
    int corners = 0;
    for (int node = 0; node < maze.nodes(); node++) {
      int[] exits = maze.passages(node);
      MazeNavigator at = MazeNavigator.at(maze, node);
      Bearing bearing = new Bearing(maze, node);
      Vector3f turn = onScreen(bearing, at, exits[exits.length - 1]);
      if (Math.abs(turn.dot(onScreen(bearing, at, exits[0]))) < 0.1) {
        at.move(unused -> exits[0], 0.3);
        push(turn);
        at.move(new Player(keys, bearing), 1.2);
        assertThat(at.node()).isEqualTo(exits[exits.length - 1]);
        corners++;
      }
    }
    assertThat(corners).isGreaterThan(50);
  }

  @Test
  void aSnapshotTakesBackTheWalkItsTrailAndItsTime() {
    Walk walk = new Walk(generate(MazeSettings.defaults()));
    step(walk, 60);
    Runnable restore = walk.snapshot();
    step(walk, 300);
    long later = walk.hash();
    restore.run();

    assertThat(walk.seconds()).isCloseTo(1, within(1e-9));
    assertThat(walk.cellsVisited()).isEqualTo(5);
    step(walk, 300);
    assertThat(walk.hash()).isEqualTo(later);
  }

  private static void step(Walk walk, int ticks) {
    for (int i = 0; i < ticks; i++) {
      walk.step();
    }
  }

  private static Vector3f onScreen(Bearing bearing, MazeNavigator at, int exit) {
    MazeVector way = at.maze().doorway(at.node(), exit).minus(at.position()).unit();
    return bearing.on(at.normal()).transformInverse(Vectors.joml(way));
  }

  private void push(Vector3f stick) {
    input.apply(
        List.of(
            new Event.Control("Pad1 LeftX+", Math.max(0, stick.x)),
            new Event.Control("Pad1 LeftX-", Math.max(0, -stick.x)),
            new Event.Control("Pad1 LeftY-", Math.max(0, stick.y)),
            new Event.Control("Pad1 LeftY+", Math.max(0, -stick.y))),
        false,
        false);
  }

  private static Maze generate(MazeSettings settings) {
    try (JobSystem jobs = JobSystem.create(1)) {
      return Maze.generate(jobs, settings);
    }
  }
}
