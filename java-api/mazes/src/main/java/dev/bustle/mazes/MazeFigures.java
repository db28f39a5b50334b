package dev.bustle.mazes;

/** What a maze is like to solve. Immutable. */
public final class MazeFigures {
  private final int solutionLength;
  private final int climbs;
  private final int deadEnds;
  private final int junctions;
  private final int falseDescents;

  MazeFigures(Maze maze) {
    int[] solution = maze.solution();
    int up = 0;
    int stairsTaken = 0;
    for (int i = 1; i < solution.length; i++) {
      up += maze.up(solution[i - 1]) == solution[i] ? 1 : 0;
      stairsTaken += maze.layer(solution[i - 1]) == maze.layer(solution[i]) ? 0 : 1;
    }
    int ends = 0;
    int forks = 0;
    int stairs = 0;
    for (int node = 0; node < maze.nodes(); node++) {
      int exits = maze.passages(node).length;
      ends += exits == 1 ? 1 : 0;
      forks += exits > 2 ? 1 : 0;
      stairs += maze.leadsDown(node) ? 1 : 0;
    }
    solutionLength = solution.length - 1;
    climbs = up;
    deadEnds = ends;
    junctions = forks;
    falseDescents = stairs - stairsTaken;
  }

  /** Returns the number of passages from the start to the goal. */
  public int solutionLength() {
    return solutionLength;
  }

  /** Returns how often the solution goes up a layer. */
  public int climbs() {
    return climbs;
  }

  /** Returns the number of nodes with one passage, which may include the start and the goal. */
  public int deadEnds() {
    return deadEnds;
  }

  /** Returns the number of nodes with three passages or more. */
  public int junctions() {
    return junctions;
  }

  /** Returns the number of ways down that are no part of the solution. */
  public int falseDescents() {
    return falseDescents;
  }

  @Override
  public String toString() {
    return "solution %s, climbs %s, dead ends %s, junctions %s, false descents %s"
        .formatted(solutionLength, climbs, deadEnds, junctions, falseDescents);
  }
}
