package dev.bustle.trials;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a trial from above: the trails of some agents to the end, and everyone at one moment. */
final class Sketch {
  private static final int SIZE = 720;
  private static final double MARGIN = 0.8;
  private static final int TRAILS = 60;
  private static final Color WALL = new Color(0x1c2333);
  private static final Color FLOOR = new Color(0xf6f3ec);
  private static final List<Color> TEAMS =
      List.of(new Color(0xe03131), new Color(0x1971c2), new Color(0x2f9e44), new Color(0xf08c00));

  private record Mark(Shape shape, Color colour) {}

  private final Trial trial;
  private final Crowd crowd;
  private final Map<Agent, Path2D> trails = new LinkedHashMap<>();
  private final Map<Agent, Color> colours = new LinkedHashMap<>();
  private List<Mark> bodies = List.of();

  private Sketch(Trial trial) {
    this.trial = trial;
    crowd = trial.crowd;
    int every = (trial.agents() / TRAILS) | 1;
    for (Agent agent : crowd.agents()) {
      colours.put(agent, TEAMS.get((int) crowd.userId(agent)));
      if (agent.index() % every == 0) {
        Path2D trail = new Path2D.Double();
        trail.moveTo(crowd.position(agent).x(), crowd.position(agent).z());
        trails.put(agent, trail);
      }
    }
  }

  /** Runs the trial to its end. The agents are drawn as they are after {@code moment} seconds. */
  static BufferedImage of(Trial trial, double moment) {
    Sketch sketch = new Sketch(trial);
    trial.finish(moment, sketch::extendTrails);
    sketch.bodies = trial.crowd.agents().stream().map(sketch::body).toList();
    trial.finish(1000, sketch::extendTrails);
    return sketch.draw();
  }

  private Mark body(Agent agent) {
    Vec3 p = crowd.position(agent);
    double r = crowd.settings(agent).radius();
    return new Mark(new Ellipse2D.Double(p.x() - r, p.z() - r, 2 * r, 2 * r), colourOf(agent));
  }

  private void extendTrails() {
    trails.forEach(
        (agent, trail) -> {
          if (crowd.ticks() % 6 == 0 && crowd.status(agent) != AgentStatus.GONE) {
            trail.lineTo(crowd.position(agent).x(), crowd.position(agent).z());
          }
        });
  }

  private BufferedImage draw() {
    NavMesh level = trial.crowd.mesh();
    double width = level.max().x() - level.min().x() + 2 * MARGIN;
    double depth = level.max().z() - level.min().z() + 2 * MARGIN;
    double scale = SIZE / Math.max(width, depth);
    BufferedImage image =
        new BufferedImage((int) (width * scale), (int) (depth * scale), BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setBackground(WALL);
    pen.clearRect(0, 0, SIZE, SIZE);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(scale, -scale);
    pen.translate(MARGIN - level.min().x(), -MARGIN - level.max().z());
    pen.setColor(FLOOR);
    pen.fill(floorOf(level));
    pen.setStroke(new BasicStroke((float) (1 / scale)));
    trails.forEach(
        (agent, trail) -> {
          pen.setColor(new Color((colourOf(agent).getRGB() & 0xffffff) | 0x38000000, true));
          pen.draw(trail);
        });
    for (Mark body : bodies) {
      pen.setColor(body.colour);
      pen.fill(body.shape);
    }
    return image;
  }

  private Color colourOf(Agent agent) {
    return colours.getOrDefault(agent, WALL);
  }

  private static Path2D floorOf(NavMesh level) {
    float[] xyz = level.copyTriangles();
    Vec3 origin = level.origin();
    Path2D floor = new Path2D.Double();
    for (int i = 0; i < xyz.length; i += 9) {
      floor.moveTo(origin.x() + xyz[i], origin.z() + xyz[i + 2]);
      floor.lineTo(origin.x() + xyz[i + 3], origin.z() + xyz[i + 5]);
      floor.lineTo(origin.x() + xyz[i + 6], origin.z() + xyz[i + 8]);
    }
    return floor;
  }
}
