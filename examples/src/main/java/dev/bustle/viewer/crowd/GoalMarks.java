package dev.bustle.viewer.crowd;

import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Goal;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.draw.Lines;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.gl.Pass;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;

/** Outlines the goal of each group in its colour. */
final class GoalMarks {
  private static final int MOST_GOALS = 64;
  private static final float RENEW_SECONDS = 0.5f;

  private final Lines lines = new Lines();
  private float age = RENEW_SECONDS;

  /** Goals seldom change, and finding them takes a pass over the agents. */
  void update(Crowd crowd, AgentColumns agents, Ground ground, float seconds) {
    age += seconds;
    if (age < RENEW_SECONDS) {
      return;
    }
    age = 0;
    lines.clear();
    BitSet marked = new BitSet();
    for (int row = 0; row < agents.size; row++) {
      int group = agents.groups.get(row);
      if (group >= 0 && group < MOST_GOALS && !marked.get(group)) {
        marked.set(group);
        crowd
            .agent(agents.indices.get(row))
            .flatMap(crowd::goal)
            .ifPresent(goal -> mark(goal, ground, Colours.distinct(group)));
      }
    }
  }

  private void mark(Goal goal, Ground ground, int colour) {
    List<Vector3f> corners = goal.corners().stream().map(ground::local).toList();
    if (corners.size() == 1) {
      lines.circle(corners.get(0), 0.5f, colour);
      return;
    }
    for (int i = 0; i < corners.size(); i++) {
      lines.add(corners.get(i), corners.get((i + 1) % corners.size()), colour);
    }
  }

  void draw(Camera camera) {
    lines.draw(camera, 2, Pass.SHEER);
  }
}
